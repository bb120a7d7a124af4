package org.tercet.app.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import org.tercet.InvalidInputException;
import org.tercet.app.lab.Stage.Value;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.SignatureFormat;
import org.tercet.scheme.internal.EcdsaEquations;

/** ECDSA with every value in the open. It runs the library's equations, since {@link Ecdsa} takes no chosen k. */
final class SignatureSteps {
    /** On a small curve every k may give r = 0 or s = 0. */
    private static final int MAX_NONCES = 1000;

    private final Curve curve;
    private final Recorder recorder;
    private final Ecdsa library;

    private record Signed(Scalar k, Point point, Scalar r, Scalar s) {}

    private record Checked(Scalar w, EcdsaEquations.Factors u, Point first, Point second, Point sum) {
        Scalar v() {
            return EcdsaEquations.r(sum);
        }
    }

    SignatureSteps(Curve curve, Recorder recorder) {
        this.curve = curve;
        this.recorder = recorder;
        library = Ecdsa.on(curve).withFormat(SignatureFormat.FIXED_WIDTH);
    }

    /** Returns r ‖ s. */
    byte[] sign(EcPrivateKey key, byte[] message, Secrets secrets) {
        byte[] digest = recorder.stage(
                "Hashing",
                "e is the first "
                        + Math.min(
                                curve.order().bitLength(),
                                Byte.SIZE * library.hash().length()) + " bits of the " + library.hash()
                        + " of the bytes, no more than n has, mod n",
                () -> digest(message),
                hash -> List.of(Values.bytes("Hash", hash), Values.number("e", EcdsaEquations.e(curve, hash))));
        Signed signed = sign(key, EcdsaEquations.e(curve, digest), secrets);
        return ByteBuffer.allocate(2 * curve.scalarBytes())
                .put(signed.r().toBytes())
                .put(signed.s().toBytes())
                .array();
    }

    /** Signs a hash that is given as a number, and returns whether the signature verifies. */
    boolean signAndVerify(EcPrivateKey key, Scalar e, Secrets secrets) {
        Signed signed = sign(key, e, secrets);
        return verify(List.of(), key.publicKey().point(), e, signed.r(), signed.s());
    }

    private Signed sign(EcPrivateKey key, Scalar e, Secrets secrets) {
        return recorder.stage(
                "Signing",
                "r is " + Notation.encodedX(curve.form(), "k·G") + ", and s = (e + r·d) / k, all mod n",
                () -> tryNonces(key.scalar(), e, secrets),
                done -> List.of(
                        Values.number("e", e),
                        Values.number("k", done.k()),
                        Values.point("k·G", done.point()),
                        Values.number("r", done.r()),
                        Values.number("1/k", done.k().invert()),
                        Values.number("s", done.s())));
    }

    private Signed tryNonces(Scalar d, Scalar e, Secrets secrets) {
        for (int attempt = 0; attempt < MAX_NONCES; attempt++) {
            Scalar k = Scalar.ofVarTime(curve, secrets.nonce(curve.order()));
            Point point = recorder.multiply(curve.generator(), k);
            Scalar r = EcdsaEquations.r(point);
            Scalar s = EcdsaEquations.s(k.invert(), e, r, d);
            if (!r.isZero() && !s.isZero()) {
                return new Signed(k, point, r, s);
            }
            if (secrets.k() != null) {
                throw new InvalidInputException(
                        "This k gives " + (r.isZero() ? "r" : "s") + " = 0, which ECDSA forbids. Choose another.");
            }
        }
        throw new InvalidInputException("The curve is too small to sign this message: every k gives r = 0 or s = 0.");
    }

    /** Throws {@link InvalidInputException} unless the signature is valid. */
    void verify(EcPublicKey signer, byte[] message, byte[] signature) {
        if (!library.verify(signer, message, signature)) {
            throw new InvalidInputException("The signature is not valid.");
        }
        int half = signature.length / 2;
        Scalar r = Scalar.ofVarTime(curve, new BigInteger(1, signature, 0, half));
        Scalar s = Scalar.ofVarTime(curve, new BigInteger(1, signature, half, half));
        Scalar e = EcdsaEquations.e(curve, digest(message));
        verify(List.of(new Value("Text", new String(message, UTF_8))), signer.point(), e, r, s);
    }

    private boolean verify(List<Value> message, Point q, Scalar e, Scalar r, Scalar s) {
        Checked checked = recorder.stage(
                "Verification",
                "With w = 1/s, u1 = e·w and u2 = r·w mod n, R = u1·G + u2·Q. Then v, "
                        + Notation.encodedX(curve.form(), "R") + ", must be r mod n",
                () -> check(q, e, r, s),
                done -> Values.concat(
                        message,
                        List.of(
                                Values.point("Q", q),
                                Values.number("e", e),
                                Values.number("r", r),
                                Values.number("s", s),
                                Values.number("w", done.w()),
                                Values.number("u1", done.u().u1()),
                                Values.number("u2", done.u().u2()),
                                Values.point("u1·G", done.first()),
                                Values.point("u2·Q", done.second()),
                                Values.point("R", done.sum()),
                                Values.number("v", done.v()),
                                new Value("Result", done.v().equals(r) ? "valid" : "not valid"))));
        return checked.v().equals(r);
    }

    private Checked check(Point q, Scalar e, Scalar r, Scalar s) {
        Scalar w = s.invert();
        EcdsaEquations.Factors u = EcdsaEquations.factors(w, e, r);
        Point first = recorder.multiply(curve.generator(), u.u1());
        Point second = recorder.multiply(q, u.u2());
        return new Checked(w, u, first, second, first.add(second));
    }

    private byte[] digest(byte[] message) {
        return library.hash().newDigest().digest(message);
    }
}
