package org.tercet.app.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.CurveParameters;

class TypedCurveTest {
    private final CurveParameters p256 = Curve.named("P-256").parameters();
    private final Map<String, String> numbers = new HashMap<>(Map.of(
            "p",
            "0xFFFFFFFF 00000001 00000000 00000000 00000000 FFFFFFFF FFFFFFFF FFFFFFFF",
            "a",
            " -3 ",
            "b",
            "0x" + p256.b().toString(16),
            "gx",
            p256.gx().toString(),
            "gy",
            p256.gy().toString(),
            "n",
            p256.n().toString(),
            "h",
            "1"));

    @Test
    void takesNumbersAsStandardsPrintThem() {
        assertThat(TypedCurve.validate(Form.WEIERSTRASS, numbers)).isEqualTo(Curve.named("P-256"));
    }

    @ParameterizedTest
    @CsvSource({"n, '', Give a number for n", "b, twelve, The value b", "p, 1000, not below p", "gx, 5, curve"})
    void namesWhatIsWrong(String key, String typed, String reason) {
        numbers.put(key, typed);

        assertThatThrownBy(() -> TypedCurve.validate(Form.WEIERSTRASS, numbers))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(reason)
                .hasMessageNotContaining("Line");
    }
}
