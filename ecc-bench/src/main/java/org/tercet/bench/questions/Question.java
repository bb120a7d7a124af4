package org.tercet.bench.questions;

import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Section;
import org.tercet.bench.report.Unit;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Results.Metric;
import org.tercet.bench.run.Row;

/** One section of the report. */
interface Question {
    void plan(Plan plan);

    Section answer(Results results);

    static Cell time(Results results, Row row) {
        return results.stayedCold(row) ? Cell.NOT_WARM : Cell.of(Unit.NANOS, results.time(row));
    }

    static Cell bytes(Results results, Metric metric, Row row) {
        return Cell.of(Unit.BYTES, results.figure(metric, row));
    }

    static Cell energy(Results results, Row row) {
        return Cell.of(Unit.JOULES, results.figure(Metric.JOULES, row));
    }
}
