package org.tercet.bench.questions;

import java.util.List;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Section;
import org.tercet.bench.report.Unit;
import org.tercet.bench.run.Heat;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.stats.Estimate;

/** One section of the report. */
interface Question {
    String ALKHATIB = "Alkhatib and Aldalbahy";
    String ALKUDHAYR = "Alkudhayr et al.";
    String BOEVE = "Boeve";
    String KULTINOV = "Kultinov et al.";
    String SAHO = "Saho and Ezin";
    String TERCET = "Tercet's targets";

    /** Heats of one name share a JVM, and so its warm code. */
    String BIG_INTEGER_HEAT = "the BigInteger engine";

    String PEERS_HEAT = "the peers";
    String RSA_HEAT = "RSA";

    List<Heat> heats();

    Section answer(Results results);

    static Cell time(Results results, Row row) {
        return figure(Unit.NANOS, results.time(row), row);
    }

    /** Says why a figure of {@code row} is missing, if the reason is that this was not the full suite. */
    static Cell figure(Unit unit, Estimate figure, Row row) {
        return figure.isMissing() && row.fullOnly() ? new Cell("", "full suite", null) : Cell.of(unit, figure);
    }

    static Cell energy(Results results, Row row) {
        return results.run().energySource().isEmpty()
                ? new Cell("", "not measured", null)
                : figure(Unit.JOULES, results.figure(Results.Metric.JOULES, row), row);
    }
}
