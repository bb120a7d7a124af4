package org.tercet.bench.report;

import static java.util.Collections.frequency;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tercet.bench.machine.Load;
import org.tercet.bench.run.Effort;
import org.tercet.bench.run.Run;
import org.tercet.bench.stats.Verdict;

/**
 * A whole report, in no particular format.
 *
 * @param overview the charts that open it
 */
public record Report(Run run, List<Block.Chart> overview, List<Section> sections) {
    static final String TERMS =
            "The main paper is " + Paper.ALKHATIB.authors() + "’s. It cuts k·P, the multiplication of a"
                    + " point, into levels of four independent multiplications. Lanes are the 4 or 8 slots of one core’s vector unit"
                    + " (SIMD), which all multiply at once.";

    public Report {
        overview = overview.stream().filter(Block.Chart::hasMeasurements).toList();
    }

    /** What a reader must know before any figure. */
    Optional<String> warning() {
        if (run.effort().warmupRounds() == 0) {
            return Optional.of("This run had no warm-up. It checked results, and its times mean nothing.");
        }
        return Optional.of(run.load())
                .filter(Load::busy)
                .map(load -> "This machine was busy: " + load.describe()
                        + ". A quiet run may reverse any of these figures, so they have no intervals and no timed claim is"
                        + " judged. Close other programs and run it again.");
    }

    /** Where and how the run was made. */
    Map<String, String> conditions() {
        Effort effort = run.effort();
        List<String> cold = run.samples().entrySet().stream()
                .filter(row -> row.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Machine", run.machine().summary());
        facts.put("JVM options", String.join(" ", run.jvmOptions()));
        facts.put(
                "Suite",
                effort.name() + ": " + run.samples().size() + " rows, " + effort.rounds() + " rounds of "
                        + effort.millis() + " ms in each JVM, " + run.seconds() + " s in all, from " + run.started());
        facts.put("Not warm", cold.isEmpty() ? "none" : String.join("; ", cold) + ". A longer -w may warm them");
        facts.put(
                "Load", (run.load().busy() ? "busy: " : "quiet: ") + run.load().describe());
        facts.put("Energy", run.energySource().orElse("not measured"));
        facts.put("Temperature", run.thermal().describe());
        return facts;
    }

    public List<Claim> claims() {
        return sections.stream().flatMap(section -> section.claims().stream()).toList();
    }

    /** How the claims of each paper fared. */
    Block.Table tally() {
        Block.Table table = Block.Table.of(
                "Each paper's claims",
                "A claim holds, or does not, only if the whole 95% confidence interval says so. Verdicts speak of this"
                        + " machine and this implementation, not of what the authors saw on theirs.",
                Stream.concat(
                                Stream.of("Paper"),
                                Arrays.stream(Verdict.values()).map(Verdict::words))
                        .toArray(String[]::new));
        claims().stream()
                .collect(groupingBy(Claim::source, TreeMap::new, mapping(Claim::verdict, toList())))
                .forEach((source, verdicts) -> {
                    List<Object> cells = new ArrayList<>(List.of(source.authors()));
                    Arrays.stream(Verdict.values())
                            .forEach(verdict -> cells.add(
                                    verdicts.contains(verdict)
                                            ? Cell.plain(frequency(verdicts, verdict))
                                            : Cell.EMPTY));
                    table.addAll(cells);
                });
        return table.withoutEmptyColumns();
    }
}
