package org.tercet.bench.questions;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tercet.bench.report.Report;
import org.tercet.bench.report.Section;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Run;
import org.tercet.bench.run.Suite;

/** The suite: every question, in the order of the report. */
public final class Questions {
    private Questions() {}

    /** What a suite measures on a machine with so many cores. */
    public static Map<Group, List<Row>> plan(Suite suite, int cores) {
        Plan plan = new Plan(suite);
        all(cores).forEach(question -> question.plan(plan));
        return plan.rows();
    }

    /** A section of which the run has no row is left out. */
    public static Report report(Run run) {
        Results results = new Results(run);
        List<Section> sections = new ArrayList<>();
        for (Question question : all(run.machine().cores())) {
            Plan own = new Plan(Suite.FULL);
            question.plan(own);
            if (own.rows().values().stream().flatMap(List::stream).map(Row::id).anyMatch(run.samples()::containsKey)) {
                sections.add(question.answer(results));
            }
        }
        return new Report(run, Overview.charts(results), sections);
    }

    private static List<Question> all(int cores) {
        return List.of(
                new SequentialAgainstParallel(cores),
                new AgainstPeers(),
                new OnLevels(),
                new OnLanes(cores),
                new AgainstSymmetric(cores),
                new AgainstRsa(),
                new FormAndPrime(),
                new BasicAgainstFast(),
                new ScalarReduction(),
                new NumberTypes(),
                new ColdStart());
    }
}
