package org.tercet.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tercet.Form;
import org.tercet.curve.Curve;
import org.tercet.format.CurveFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "curves", description = "List the curves, or validate one and describe it as a curve file.")
final class CurvesCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(arity = "0..1", paramLabel = "C", description = "A curve's name, or a curve file.")
    private @Nullable String curveName;

    CurvesCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        if (curveName == null) {
            list();
        } else {
            Curve curve = CurveArgument.resolve(curveName);
            // Reading a file validates it. Built-in curves are taken on trust everywhere but here.
            describe(curve.isNamed() ? Curve.of(curve.parameters()) : curve);
        }
        return 0;
    }

    private void list() {
        row("Name", "Form", "Field bits", "Strength", "Note");
        for (Curve curve : Curve.all()) {
            String form = curve.form() == Form.WEIERSTRASS ? "Weierstrass" : "3DIK";
            row(curve.name(), form, curve.p().bitLength(), strength(curve), note(curve));
        }
    }

    private void row(String name, String form, Object fieldBits, Object strength, String note) {
        String line = String.format(Locale.ROOT, "%-16s %-12s %10s %9s  %s", name, form, fieldBits, strength, note);
        shell.out().println(line.stripTrailing());
    }

    /** The description is all comments, so that the output can be saved, edited and read again. */
    private void describe(Curve curve) {
        PrintWriter out = shell.out();
        out.println("# " + curve.name() + " is a valid curve" + (curve.isNamed() ? ", and built in." : "."));
        out.println(
                "# Equation: " + (curve.form() == Form.WEIERSTRASS ? "y^2 = x^3 + ax + b" : "y^2 = x^3 + 3a(x+1)^2"));
        out.println("# Size: p has " + curve.p().bitLength() + " bits, n has "
                + curve.order().bitLength());
        if (curve.isWeak()) {
            curve.warnings().forEach(warning -> out.println("# Warning: " + warning));
        } else {
            out.println("# Strength: about " + strength(curve) + " bits");
        }
        curve.oid().ifPresent(oid -> out.println("# OID: " + oid));
        if (curve.form() != Form.WEIERSTRASS) {
            out.println("# Key files hold it as y^2 = u^3 + Au + B, where u = x + a:");
            out.println("#   A = " + curve.weierstrassA());
            out.println("#   B = " + curve.weierstrassB());
        }
        CurveFiles.toText(curve).lines().forEach(out::println);
    }

    /** Pollard's rho takes about √n steps. An n just above p counts as p does. */
    private static int strength(Curve curve) {
        return curve.order().min(curve.p()).bitLength() / 2;
    }

    private static String note(Curve curve) {
        if (curve.isWeak()) {
            return "weak: for study only";
        }
        if (curve.oid().isEmpty()) {
            return curve.equals(Curve.defaultCurve())
                    ? "the default; our own, not a standard"
                    : "our own, not a standard";
        }
        return "";
    }
}
