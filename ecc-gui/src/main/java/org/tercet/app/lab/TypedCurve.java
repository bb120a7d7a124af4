package org.tercet.app.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.format.CurveFiles;

/** Domain parameters as they were typed into a form. They are read as a curve file is, so the same spellings work. */
public final class TypedCurve {
    private TypedCurve() {}

    /**
     * Returns the curve whose numbers stand under the keys of a curve file.
     *
     * @throws InvalidInputException with the number at fault, or the check that failed
     */
    public static Curve validate(Form form, Map<String, String> numbers) {
        StringBuilder file = new StringBuilder("form = " + (form == Form.WEIERSTRASS ? "weierstrass" : "3dik"));
        numbers.forEach((key, text) -> {
            if (text.isBlank()) {
                throw new InvalidInputException("Give a number for " + key + ".");
            }
            file.append('\n').append(key).append(" = ").append(text.replaceAll("\\s", ""));
        });
        try {
            return CurveFiles.read(file.toString().getBytes(UTF_8));
        } catch (InvalidInputException e) {
            // The person sees fields, not lines.
            throw new InvalidInputException(
                    String.valueOf(e.getMessage()).replaceFirst("^Line \\d+ of the curve file: ", "The value "), e);
        }
    }
}
