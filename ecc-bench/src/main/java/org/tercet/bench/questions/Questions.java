package org.tercet.bench.questions;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
        Map<String, Set<Row>> byName = new LinkedHashMap<>();
        for (Question question : all(cores)) {
            for (Heat heat : question.heats()) {
                byName.computeIfAbsent(heat.name(), name -> new LinkedHashSet<>())
                        .addAll(heat.rows());
            }
        }
        return byName.entrySet().stream()
                .map(heat -> new Heat(heat.getKey(), List.copyOf(heat.getValue())))
                .toList();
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
                new AgainstPeers(),
                new SequentialAgainstParallel(cores),
                new FormAndPrime(),
                new AgainstSymmetric(),
                new AgainstRsa(),
                new BasicAgainstFast(),
                new ScalarReduction(),
                new NumberTypes());
    }
}
