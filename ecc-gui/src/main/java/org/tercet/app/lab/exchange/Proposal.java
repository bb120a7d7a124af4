package org.tercet.app.lab.exchange;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.tercet.Form;
import org.tercet.app.lab.LabScheme;
import org.tercet.app.lab.Notation;
import org.tercet.curve.CurveParameters;

/**
 * The terms of an exchange, not yet validated. Its parts are two bytes for the scheme and the form, then p, a, b, G's
 * x and y, n and h in two's complement. It carries no name, so nothing that a peer wrote is shown before agreement.
 */
record Proposal(LabScheme scheme, CurveParameters parameters) {
    private static final int NUMBERS = 7;
    /** A field has at most 1024 bits; n may have one more, and then there is the sign. */
    private static final int MAX_NUMBER_BYTES = 129;

    private static final List<Form> FORMS = List.of(Form.TRIPLING_ORIENTED, Form.WEIERSTRASS);
    private static final List<LabScheme> SCHEMES = List.of(LabScheme.ELGAMAL, LabScheme.ECIES, LabScheme.ECDSA);

    List<byte[]> toParts() {
        List<byte[]> parts = new ArrayList<>();
        parts.add(new byte[] {(byte) SCHEMES.indexOf(scheme), (byte) FORMS.indexOf(parameters.form())});
        CurveParameters curve = parameters;
        for (BigInteger number :
                List.of(curve.p(), curve.a(), curve.b(), curve.gx(), curve.gy(), curve.n(), curve.h())) {
            parts.add(number.toByteArray());
        }
        return parts;
    }

    static Proposal fromParts(List<byte[]> parts) {
        if (parts.size() != 1 + NUMBERS || parts.get(0).length != 2) {
            throw LabMessage.malformed();
        }
        return new Proposal(
                pick(SCHEMES, parts.get(0)[0]),
                new CurveParameters(
                        CurveParameters.UNNAMED,
                        pick(FORMS, parts.get(0)[1]),
                        number(parts.get(1)),
                        number(parts.get(2)),
                        number(parts.get(3)),
                        number(parts.get(4)),
                        number(parts.get(5)),
                        number(parts.get(6)),
                        number(parts.get(7))));
    }

    String describe() {
        return scheme.title() + " on a " + Notation.form(parameters.form()) + " curve of "
                + parameters.p().bitLength() + " bits";
    }

    private static <T> T pick(List<T> choices, int code) {
        if (code < 0 || code >= choices.size()) {
            throw LabMessage.malformed();
        }
        return choices.get(code);
    }

    private static BigInteger number(byte[] bytes) {
        if (bytes.length == 0 || bytes.length > MAX_NUMBER_BYTES) {
            throw LabMessage.malformed();
        }
        return new BigInteger(bytes);
    }
}
