package org.tercet.trace;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.function.BiFunction;
import org.tercet.curve.Curve;
import org.tercet.curve.CurveParameters;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.internal.RepeatedPoints;
import org.tercet.scheme.Ecdh;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.SignatureFormat;
import org.tercet.study.BigIntegerMultiplier;

/** Readies an operation on a secret. It runs inside a {@link TracingLoader}, so only the JDK's types cross over. */
public final class SecretWork implements BiFunction<String, BigInteger, Runnable> {
    private final Curve curve;
    private final EcPublicKey peer;

    /** With {@code own}, the curve gets another generator, and so the code for a user's own curve. */
    public SecretWork(String name, boolean own) {
        Curve named = Curve.named(name);
        CurveParameters c = named.parameters();
        Point g = named.generator().negate();
        curve = own
                ? Curve.of(new CurveParameters("own", c.form(), c.p(), c.a(), c.b(), g.x(), g.y(), c.n(), c.h()))
                : named;
        peer = EcPrivateKey.of(Scalar.ofVarTime(curve, BigInteger.TEN)).publicKey();
    }

    @Override
    public Runnable apply(String operation, BigInteger secret) {
        Scalar scalar = Scalar.ofVarTime(curve, secret);
        byte[] bytes = scalar.toBytes();
        EcPrivateKey key = EcPrivateKey.of(scalar);
        SecureRandom random = new SecureRandom() {
            @Override
            public void nextBytes(byte[] out) {
                int length = Math.min(out.length, bytes.length);
                Arrays.fill(out, (byte) 0);
                System.arraycopy(bytes, bytes.length - length, out, out.length - length, length);
            }
        };
        // DER drops a signature's leading zeros, which are public.
        Ecdsa ecdsa = Ecdsa.on(curve).withFormat(SignatureFormat.FIXED_WIDTH).withRandom(random);
        Point point = curve.generator().multiply(scalar);
        return switch (operation) {
            case "keygen" -> () -> EcPrivateKey.generate(curve, random);
            // A chosen engine keeps the peer out of the key cache, whose counts differ from call to call.
            case "ECDH" -> () -> Ecdh.agree(EcPrivateKey.fromBytes(curve, bytes), peer, Multiplier.tuned());
            case "ECDH with a peer that comes often" -> {
                for (int i = 0; i < 300; i++) {
                    RepeatedPoints.use(peer.point());
                }
                yield () -> Ecdh.agree(key, peer);
            }
            case "sign" -> () -> ecdsa.sign(key, new byte[] {1, 2, 3});
            case "secret point" ->
                () -> point.add(point).multiply(scalar.invert()).add(peer.point());
            case "BigInteger ECDH" ->
                () -> Ecdh.agree(key, peer, BigIntegerMultiplier.builder().build());
            case "variable-time sum" -> () -> Multiplier.tuned().sumVarTime(scalar, scalar, peer.point());
            case "conversion" -> scalar::toBigIntegerVarTime;
            default -> throw new IllegalArgumentException(operation);
        };
    }
}
