package org.tercet.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.curve.Curve;
import org.tercet.testing.Outside;

class CurvesCommandTest {
    @TempDir
    Path folder;

    @Test
    void listsEveryCurveWithItsStanding() {
        List<String> rows = curves().succeeds().out().lines().skip(1).toList();
        assertThat(rows.stream().map(row -> row.split(" ")[0]))
                .containsExactlyElementsOf(Curve.all().stream().map(Curve::name).toList());
        assertThat(rows)
                .anyMatch(row -> row.matches("3dik-255 +3DIK +255 +127 +the default; our own.*"))
                .anyMatch(row -> row.matches("P-256 +Weierstrass +256 +128"))
                .anyMatch(row -> row.matches("P-192 .*weak.*"));
    }

    @Test
    void aDescriptionIsACurveFile() throws IOException {
        String description = curves("3DIK_255").succeeds().out();
        assertThat(description).contains("valid", "3a(x+1)^2", "a = 39", "B = 109629");
        Path saved = Files.writeString(folder.resolve("saved.properties"), description);
        assertThat(curves(saved).succeeds().out()).isEqualTo(description);
        assertThat(curves("prime256v1").succeeds().out()).contains("name = P-256", "OID: 1.2.840.10045.3.1.7");
    }

    @Test
    void aWeakCurveIsValidWithWarnings() throws IOException {
        Path toy = Files.writeString(folder.resolve("toy"), "form=weierstrass p=23 a=1 b=1 gx=17 gy=3 n=7 h=4");
        assertThat(curves(toy).succeeds().out())
                .contains("Warning: The curve is small", "embedding degree", "h = 4")
                .doesNotContain("Strength", "built in");
    }

    @Test
    void thePapersParametersAreRefusedWithTheReason() {
        curves(Outside.file("curves/authors-256.properties")).fails(1, "n is not the order of G");
    }

    @Test
    void anUnknownNameIsAWrongCall() {
        curves("P-257").fails(2, "unknown curve");
    }

    private Ecc.Result curves() {
        return new Ecc(folder).run("curves");
    }

    private Ecc.Result curves(Object curve) {
        return new Ecc(folder).run("curves", curve);
    }
}
