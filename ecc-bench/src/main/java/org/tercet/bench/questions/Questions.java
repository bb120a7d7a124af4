package org.tercet.bench.questions;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tercet.bench.report.Report;
import org.tercet.bench.report.Section;
import org.tercet.bench.run.Heat;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Run;

/** The suite: every question, in the order of the report. */
public final class Questions {
    private Questions() {}

    /** All that the full suite measures on a machine with so many cores. */
    public static List<Heat> heats(int cores) {
        Map<String, Heat> byName = new LinkedHashMap<>();
        for (Question question : all(cores)) {
            question.heats().forEach(heat -> byName.merge(heat.name(), heat, Questions::join));
        }
        return byName.values().stream()
                .map(heat -> heat.withRows(heat.rows().stream().distinct().toList()))
                .toList();
    }

    private static Heat join(Heat first, Heat second) {
        return first.withRows(
                Stream.concat(first.rows().stream(), second.rows().stream()).toList());
    }

    /** A section of which the run has no row is left out. */
    public static Report report(Run run) {
        List<Section> sections = new ArrayList<>();
        Map<String, List<String>> fullOnly = new LinkedHashMap<>();
        for (Question question : all(run.machine().cores())) {
            List<Row> rows = question.heats().stream()
                    .flatMap(heat -> heat.rows().stream())
                    .distinct()
                    .toList();
            if (rows.stream().map(Row::id).anyMatch(run.samples()::containsKey)) {
                Section section = question.answer(new Results(run));
                sections.add(section);
                fullOnly.put(
                        section.title(),
                        rows.stream()
                                .filter(Row::fullOnly)
                                .map(Row::id)
                                .filter(id -> !run.samples().containsKey(id))
                                .toList());
            }
        }
        return new Report(run, sections, fullOnly);
    }

    private static List<Question> all(int cores) {
        return List.of(
                new SequentialAgainstParallel(cores),
                new OnLevels(),
                new OnLanes(cores),
                new AgainstPeers(),
                new CommonCurves(),
                new ColdStart(),
                new FormAndPrime(),
                new AgainstSymmetric(cores),
                new AgainstRsa(),
                new BasicAgainstFast(),
                new ScalarReduction(),
                new NumberTypes());
    }
}
