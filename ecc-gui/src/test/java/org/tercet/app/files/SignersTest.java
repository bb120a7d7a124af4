package org.tercet.app.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tercet.app.io.Progress;
import org.tercet.curve.Curve;
import org.tercet.curve.Scalar;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Hash;
import org.tercet.scheme.SignatureFormat;

class SignersTest {
    private static final byte[] TEXT = "text".getBytes(UTF_8);
    private static final Curve CURVE = Curve.named("P-256");

    private final EcPrivateKey signer = EcPrivateKey.generate(CURVE);

    @Test
    void findsTheSignerAmongKeysOfEveryCurve() throws IOException {
        List<AnyPublicKey> keys = new ArrayList<>();
        Curve.all().forEach(curve -> keys.add(EcPrivateKey.generate(curve).publicKey()));
        byte[] signature = Ecdsa.on(CURVE).sign(signer, TEXT);
        assertThat(signers(signature, keys)).isEmpty();

        keys.add(signer.publicKey());
        assertThat(signers(signature, keys)).containsExactly(signer.publicKey());
        assertThatThrownBy(() -> signers(new byte[3], keys)).hasMessageContaining("It has 3 bytes");
    }

    /** With the key -d - 2e/r, the verifier arrives at -R, whose x is the same. */
    @Test
    void givesBothKeysIfASecondWasMadeToFit() throws IOException {
        BigInteger n = CURVE.order();
        BigInteger d = BigInteger.valueOf(123_456_789);
        byte[] signature =
                Ecdsa.on(CURVE).withFormat(SignatureFormat.FIXED_WIDTH).sign(key(d), TEXT);
        BigInteger r = new BigInteger(1, signature, 0, 32);
        BigInteger e = new BigInteger(1, Hash.SHA_256.newDigest().digest(TEXT));
        BigInteger twin =
                d.add(e.shiftLeft(1).multiply(r.modInverse(n))).negate().mod(n);
        List<AnyPublicKey> both = List.of(key(twin).publicKey(), key(d).publicKey());

        assertThat(signers(signature, both)).isEqualTo(both);
    }

    private static EcPrivateKey key(BigInteger d) {
        return EcPrivateKey.of(Scalar.ofVarTime(CURVE, d));
    }

    private static List<AnyPublicKey> signers(byte[] signature, List<AnyPublicKey> keys) throws IOException {
        return FileSignatures.signers(Source.of(TEXT), "That", signature, keys, Progress.NONE);
    }
}
