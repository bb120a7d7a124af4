package org.tercet.key.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.provider.TercetProvider;
import org.tercet.scheme.Bip340;
import org.tercet.scheme.Ecdh;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Ecies;
import org.tercet.scheme.Ecnr;
import org.tercet.scheme.Hpke;
import org.tercet.tuned.edwards.PublicPoint;

/** A key that is decoded for every call gets its table, and the results stay the same. */
class RepeatedKeysTest {
    private static final Curve CURVE = Curve.named("secp256k1");
    private static final byte[] MESSAGE = {1, 2, 3};
    private static final byte[] OTHER_MESSAGE = {1, 2, 4};

    /** More than a table takes, since a key may first draw slots that are busy. */
    private static final int USES = KeyCache.COUNT_TO_PREPARE + 16;

    /** Other tests have left busy keys in the shared cache. */
    @BeforeEach
    void displaceOtherKeys() {
        for (int i = 0; i < 20_000; i++) {
            KeyCache.SHARED.use(new Object(), MESSAGE, MESSAGE, key -> key);
        }
    }

    /** Asks with a stand-in for the key, which is what comes back unless a table was there already. */
    private static boolean hasTable(Object curve, byte[] encoded) {
        Object standIn = new Object();
        return KeyCache.SHARED.use(curve, encoded, standIn, key -> standIn) != standIn;
    }

    private static boolean hasTable(EcPublicKey key) {
        return hasTable(key.curve(), key.point().encodeCompressed());
    }

    private static void repeat(BooleanSupplier call) {
        for (int i = 0; i < USES; i++) {
            assertThat(call.getAsBoolean()).as("use %d", i).isTrue();
        }
    }

    private static EcPublicKey decoded(EcPrivateKey key) {
        return EcPublicKey.decode(CURVE, key.publicKey().point().encodeCompressed());
    }

    @Test
    void everySchemeOnACurve() {
        Ecdsa ecdsa = Ecdsa.on(CURVE);
        Ecnr ecnr = Ecnr.on(CURVE);
        Hpke hpke = Hpke.on(CURVE);
        Ecies ecies = Ecies.on(CURVE);
        EcPrivateKey own = EcPrivateKey.generate(CURVE);
        for (Consumer<EcPrivateKey> scheme : List.<Consumer<EcPrivateKey>>of(
                key -> {
                    repeat(() -> ecdsa.verify(decoded(key), MESSAGE, ecdsa.sign(key, MESSAGE)));
                    assertThat(ecdsa.verify(decoded(key), OTHER_MESSAGE, ecdsa.sign(key, MESSAGE)))
                            .isFalse();
                    EcPublicKey negated = EcPublicKey.of(key.publicKey().point().negate());
                    assertThat(ecdsa.verify(negated, MESSAGE, ecdsa.sign(key, MESSAGE)))
                            .isFalse();
                },
                key -> repeat(() -> ecnr.verify(decoded(key), MESSAGE, ecnr.sign(key, MESSAGE))),
                key -> repeat(() -> Arrays.equals(
                        Ecdh.agree(own, decoded(key)), Ecdh.agree(key, own.publicKey(), Multiplier.tuned()))),
                key -> repeat(() -> Arrays.equals(MESSAGE, hpke.open(key, hpke.seal(decoded(key), MESSAGE)))),
                key -> repeat(() ->
                        Arrays.equals(MESSAGE, ecies.decrypt(key, ecies.encrypt(decoded(key), MESSAGE)))))) {
            EcPrivateKey key = EcPrivateKey.generate(CURVE);
            scheme.accept(key);
            assertThat(hasTable(key.publicKey())).isTrue();
        }
        assertThat(hasTable(own.publicKey()))
                .as("a key that only a chosen engine saw")
                .isFalse();
    }

    @Test
    void bip340() {
        EcPrivateKey key = EcPrivateKey.generate(CURVE);
        byte[] x = Bip340.encodeKey(key.publicKey());
        byte[] signature = Bip340.sign(key, MESSAGE);
        repeat(() -> Bip340.verify(Bip340.decodeKey(x), MESSAGE, signature));
        assertThat(Bip340.verify(Bip340.decodeKey(x), OTHER_MESSAGE, signature)).isFalse();
        assertThat(hasTable(Bip340.decodeKey(x))).isTrue();
        assertThat(Bip340.decodeKey(x).point())
                .as("not decoded again")
                .isSameAs(Bip340.decodeKey(x).point());
    }

    @Test
    void ed25519() {
        Ed25519PrivateKey key = Ed25519PrivateKey.generate();
        byte[] encoded = key.publicKey().encode();
        byte[] signature = key.sign(MESSAGE);
        repeat(() -> Ed25519PublicKey.decode(encoded).verify(MESSAGE, signature));
        assertThat(Ed25519PublicKey.decode(encoded).verify(OTHER_MESSAGE, signature))
                .isFalse();
        assertThat(hasTable(PublicPoint.class, encoded)).isTrue();
    }

    @Test
    void aKeyThatItsOwnerPreparedTakesNoSlot() {
        EcPrivateKey key = EcPrivateKey.generate(CURVE);
        EcPublicKey prepared = key.publicKey().prepare();
        byte[] signature = Ecdsa.on(CURVE).sign(key, MESSAGE);
        repeat(() -> Ecdsa.on(CURVE).verify(prepared, MESSAGE, signature));
        assertThat(hasTable(prepared)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"EC, SHA256withECDSA", "Ed25519, Ed25519"})
    void theJdksSignaturesThroughTheProvider(String type, String algorithm) throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(type, "SunEC");
        if (type.equals("EC")) {
            generator.initialize(new ECGenParameterSpec("secp256r1"));
        }
        KeyPair pair = generator.generateKeyPair();
        Signature signer = Signature.getInstance(algorithm, "SunEC");
        signer.initSign(pair.getPrivate());
        signer.update(MESSAGE);
        byte[] signature = signer.sign();
        byte[] spki = pair.getPublic().getEncoded();

        Provider tercet = new TercetProvider();
        for (int i = 0; i < USES; i++) {
            Signature verifier = Signature.getInstance(algorithm, tercet);
            verifier.initVerify(KeyFactory.getInstance(type, tercet).generatePublic(new X509EncodedKeySpec(spki)));
            verifier.update(i % 2 == 0 ? MESSAGE : OTHER_MESSAGE);
            assertThat(verifier.verify(signature)).isEqualTo(i % 2 == 0);
        }
        byte[] point = Arrays.copyOfRange(spki, spki.length - 32, spki.length);
        assertThat(type.equals("EC") ? hasTable(KeyFiles.fromSpki(spki)) : hasTable(PublicPoint.class, point))
                .isTrue();
    }
}
