package org.tercet.bench.questions;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Suite;

/** The rows of one suite, by group. Rows that are compared should be added together, to run close in time. */
final class Plan {
    private final Suite suite;
    private final Map<Group, Set<Row>> groups = new EnumMap<>(Group.class);

    Plan(Suite suite) {
        this.suite = suite;
    }

    void add(Group group, Suite smallest, Row... rows) {
        Arrays.stream(rows)
                .filter(row -> suite.has(row, smallest))
                .forEach(row -> groups.computeIfAbsent(group, key -> new LinkedHashSet<>())
                        .add(row));
    }

    Map<Group, List<Row>> rows() {
        Map<Group, List<Row>> rows = new EnumMap<>(Group.class);
        groups.forEach((group, set) -> rows.put(group, List.copyOf(set)));
        return rows;
    }
}
