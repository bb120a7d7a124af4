package org.tercet.format;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.CurveParameters;
import org.tercet.text.SmallFile;
import org.tercet.text.Text;

/**
 * Reads and writes users' own curves.
 *
 * <p>A curve file has lines of {@code key = value}: {@code form} ({@code 3dik} or {@code weierstrass}), {@code p},
 * {@code a}, {@code b} (Weierstrass only), {@code gx}, {@code gy}, {@code n}, {@code h}, and optionally {@code name}
 * and {@code version}, which is 1. Numbers are decimal, or hex after {@code 0x}. Line ends, letter case and
 * spacing do not matter. The text is UTF-8, or has a byte order mark.
 */
public final class CurveFiles {
    private CurveFiles() {}

    /** Reads a file as {@link #read(byte[])} reads its contents. */
    public static Curve read(Path file) throws IOException {
        return read(SmallFile.read(file, "curve file"));
    }

    /**
     * Reads a curve and validates it as {@link Curve#of} does. A valid curve may still have {@link Curve#warnings}.
     *
     * @throws InvalidInputException with the line at fault, or the check that the curve failed
     */
    public static Curve read(byte[] contents) {
        return Curve.of(readParameters(contents));
    }

    /**
     * Reads the numbers of a curve file, and validates none of them. No key or scheme takes them until {@link Curve#of}
     * has done so.
     *
     * @throws InvalidInputException with the line at fault
     */
    public static CurveParameters readParameters(byte[] contents) {
        // The name is real text, which scanning alone would alter in silence.
        String text = Text.decode(SmallFile.checkSize(contents, "curve file"), "The curve file");
        return CurveFileParser.parse(Text.mend(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Returns the contents of a curve file for this curve, in its native form. */
    public static String toText(Curve curve) {
        CurveParameters parameters = curve.parameters();
        boolean weierstrass = curve.form() == Form.WEIERSTRASS;
        return "version = " + CurveFileParser.VERSION
                + "\nname = " + curve.name()
                + "\nform = " + (weierstrass ? "weierstrass" : "3dik")
                + "\np = " + parameters.p()
                + "\na = " + parameters.a()
                + (weierstrass ? "\nb = " + parameters.b() : "")
                + "\ngx = " + parameters.gx()
                + "\ngy = " + parameters.gy()
                + "\nn = " + parameters.n()
                + "\nh = " + parameters.h()
                + "\n";
    }
}
