package org.tercet.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ScheduleCommandTest {
    @TempDir
    Path home;

    @Test
    void printsTheCorrectedTableOfThePaper() {
        Ecc.Result result = schedule("--curve 3dik-255 --coordinates homogeneous");
        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.out().lines())
                .contains(
                        "    2  multiplication  M1 = X^2; M2 = Y^2; M3 = Z^2; M4 = X*Z",
                        "    6  addition        A3 = M9 - 8*M7 - 12a*M11; A4 = 12*M7 - M9 + 12a*M11",
                        "Result: X3 = M12; Y3 = A5; Z3 = M14",
                        "Cost: 8M + 6S; by a: 3; additions: 7",
                        "Multiplication levels: 4")
                .anyMatch(line -> line.matches(" +4 +\\d\\.\\d\\d +\\d\\.\\d\\d.*"));
    }

    @Test
    void marksEstimatesForMoreCoresThanTheMachineHas() {
        String out = schedule("--curve P-256 --coordinates jacobian --operation triple --threads 256")
                .out();
        assertThat(out).startsWith("Tripling on P-256").contains("8M + 7S");
        assertThat(out.contains("prediction")).isEqualTo(Runtime.getRuntime().availableProcessors() < 256);
    }

    @Test
    void anUnknownOperationIsAWrongCall() {
        Ecc.Result result = schedule("--curve P-256 --coordinates affine --operation halve");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("double, add, triple");
    }

    private Ecc.Result schedule(String line) {
        return new Ecc(home).run((Object[]) ("schedule " + line).split(" "));
    }
}
