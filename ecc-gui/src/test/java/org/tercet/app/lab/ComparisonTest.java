package org.tercet.app.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.tercet.app.lab.Comparison.Axis;
import org.tercet.app.lab.Comparison.Row;
import org.tercet.curve.Curve;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;
import org.tercet.testing.ToyCurve;

class ComparisonTest {
    private final Curve toy = ToyCurve.withPrimeSubgroups().get(0).toCurve();
    private final Watcher watcher = new Watcher();

    @Test
    void eachAxisTimesItsChoicesAndTheTunedEngine() {
        assertThat(measure(Axis.THREADS).rows())
                .extracting(Row::label)
                .containsExactly("Sequential", "Levels on 1 thread", "Levels on 2 threads", "Pipeline", "Tuned engine");
        assertThat(measure(Axis.COORDINATES).rows()).hasSize(5 * 3 + 1);
        assertThat(measure(Axis.ALGORITHMS).rows())
                .hasSize(8 * 2 + 2 + 1)
                .allSatisfy(row -> assertThat(row.nanos()).hasSize(5));
    }

    @Test
    void theTableUsesTheWordsOfTheCommandLine() {
        EngineChoice levels =
                new EngineChoice(Watcher.PLAIN.coordinates(), Watcher.PLAIN.algorithm(), Threading.LEVELS, 3);
        List<Row> rows = List.of(
                new Row("", levels, List.of(1_234_500L, 1_000_000L, 1_300_000L)),
                new Row("", null, List.of(90_000L, 80_000L, 90_000L)));

        assertThat(new Comparison(Curve.named("P-256"), rows).toCsv().lines())
                .containsExactly(
                        "curve,engine,coordinates,algorithm,parallel,threads,median_us,fastest_us,runs,reduction,deviation_us",
                        "P-256,bigint,jacobian,naf,levels,3,1234.5,1000.0,3,division,150.0",
                        "P-256,tuned,,,,1,90.0,80.0,3,,5.0");
    }

    @Test
    void barrettIsTimedBesideDivisionUnderEachThreading() {
        assertThat(measure(Axis.REDUCTIONS).toCsv().lines().filter(line -> line.contains(",barrett,")))
                .hasSize(3);
    }

    /** The speed-ups are those of the paper's Table 9, which cuts off where we round, and of its headline. */
    @Test
    void thePapersTablesStandBesideOurTimes() {
        PaperTable eight = PaperTable.eight(Duration.ZERO, watcher);
        assertThat(eight.rows())
                .filteredOn(row -> row.contains("paper"))
                .extracting(row -> row.get(4))
                .containsExactly("2.04", "1.85", "1.45");

        PaperTable ten = PaperTable.ten(Duration.ZERO, watcher);
        Row parallel = ten.timings().rows().get(7);
        assertThat(parallel.choice())
                .isEqualTo(new EngineChoice(Coordinates.HOMOGENEOUS, Algorithm.NAF, Threading.LEVELS, 4));
        assertThat(ten.rows().get(6).get(3)).isEqualTo(parallel.time(1e6).format(2));
        assertThat(ten.toCsv().lines()).hasSize(19).contains("NAF · Homogeneous,paper,13.224,7.900,1.67,,,");
    }

    /** In order, the times are 2 4 6 8 90 and 1 2 3 4 8, and the rounds' speed-ups 0.5 2 2 3 30. */
    @Test
    void tableTenShowsItsSpread() {
        Row sequential = new Row("", null, millis(6, 90, 2, 8, 4));
        Row parallel = new Row("", null, millis(2, 3, 1, 4, 8));

        PaperTable ten = PaperTable.ten(Collections.nCopies(9, List.of(sequential, parallel)).stream()
                .flatMap(List::stream)
                .toList());

        assertThat(ten.rows().get(0))
                .containsExactly("Ladder · Homogeneous", "here", "6.00 ±2.00", "3.00 ±1.00", "2.00 ±0.50");
        assertThat(ten.toCsv().lines()).contains("Ladder · Homogeneous,here,6.00,3.00,2.00,2.00,1.00,0.50");
        assertThat(ten.method()).contains("median of 5 rounds, ± half the interquartile range", "Alkhatib");
    }

    private static List<Long> millis(long... times) {
        return LongStream.of(times).mapToObj(time -> time * 1_000_000).toList();
    }

    @Test
    void itCanBeCancelled() {
        watcher.cancelled = true;

        assertThatThrownBy(() -> measure(Axis.THREADS)).isInstanceOf(CancellationException.class);
    }

    private Comparison measure(Axis axis) {
        return Comparison.measure(toy, axis, Watcher.PLAIN, 2, Duration.ZERO, watcher);
    }
}
