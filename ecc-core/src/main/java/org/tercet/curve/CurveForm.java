package org.tercet.curve;

import java.math.BigInteger;
import java.util.Arrays;
import org.tercet.Form;
import org.tercet.serial.SerialForm;

/** The serialized form of curves, points and scalars. */
final class CurveForm extends SerialForm {
    private static final long serialVersionUID = 1;

    CurveForm(String kind, Object... parts) {
        super(kind, parts);
    }

    @Override
    protected Object build(String kind) {
        return switch (kind) {
            case "NamedCurve" -> Curve.named(part(0, String.class));
            case "Curve" -> Curve.of(part(0, CurveParameters.class));
            case "CurveParameters" ->
                new CurveParameters(
                        part(0, String.class),
                        part(1, Form.class),
                        number(2),
                        number(3),
                        number(4),
                        number(5),
                        number(6),
                        number(7),
                        number(8));
            case "Point" -> point(part(0, Curve.class), bytes(1));
            case "Scalar" -> Scalar.decode(part(0, Curve.class), bytes(1));
            default -> throw unknownKind();
        };
    }

    private BigInteger number(int index) {
        return part(index, BigInteger.class);
    }

    private static Point point(Curve curve, byte[] encoded) {
        if (Arrays.equals(encoded, curve.infinity().bytes())) {
            return curve.infinity();
        }
        Point point = curve.decodePoint(encoded);
        // The curve's own G has the table.
        return point.equals(curve.generator()) ? curve.generator() : point;
    }
}
