package org.tercet.bench.peers;

import fr.acinq.secp256k1.Secp256k1;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.tercet.bench.AverageTimeBenchmark;
import org.tercet.bench.Fixtures;
import org.tercet.bench.Rotation;
import org.tercet.bench.schemes.Texts;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Bip340;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.RecoverableEcdsa;
import org.tercet.scheme.SignatureFormat;

/** What wallets do: recovering a key, and verifying ECDSA and BIP-340. Each goes to or from the key's bytes. */
public class RecoveryBenchmark extends AverageTimeBenchmark {
    /** Whose code runs. */
    public enum Library {
        TERCET,
        LIBSECP256K1
    }

    private static final byte[] DIGEST = Texts.ofLength(32);
    private static final int ID_INDEX = 64;

    @Param("secp256k1")
    public String curve;

    @Param("TERCET")
    public Library library;

    private Curve named;
    private RecoverableEcdsa recoverable;
    private Ecdsa ecdsa;
    private Rotation<Signed> inputs;

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Signed(byte[] key, byte[] withId, byte[] plain, byte[] xOnly, byte[] schnorr) {}

    @Setup
    public void setUp() {
        named = Curve.named(curve);
        recoverable = RecoverableEcdsa.on(named);
        ecdsa = Ecdsa.on(named).withFormat(SignatureFormat.FIXED_WIDTH).lowS();
        inputs = Fixtures.once(
                List.of(RecoveryBenchmark.class, curve, library), () -> new Rotation<>(this::checkedInput));
    }

    @Benchmark
    public byte[] recover() {
        return recover(inputs.next());
    }

    @Benchmark
    public boolean verify() {
        return verify(inputs.next(), DIGEST);
    }

    @Benchmark
    public boolean verifySchnorr() {
        return verifySchnorr(inputs.next(), DIGEST);
    }

    private boolean verifySchnorr(Signed signed, byte[] digest) {
        return library == Library.TERCET
                ? Bip340.verify(Bip340.decodeKey(signed.xOnly()), digest, signed.schnorr())
                : Secp256k1.get().verifySchnorr(signed.schnorr(), digest, signed.xOnly());
    }

    private byte[] recover(Signed signed) {
        return library == Library.TERCET
                ? recoverable
                        .recoverDigest(DIGEST, signed.withId())
                        .orElseThrow()
                        .encode()
                : Secp256k1.get().ecdsaRecover(signed.plain(), DIGEST, signed.withId()[ID_INDEX]);
    }

    private boolean verify(Signed signed, byte[] digest) {
        return library == Library.TERCET
                ? ecdsa.verifyDigest(EcPublicKey.decode(named, signed.key()), digest, signed.plain())
                : Secp256k1.get().verify(signed.plain(), digest, signed.key());
    }

    private Signed checkedInput() {
        EcPrivateKey key = EcPrivateKey.generate(named);
        byte[] signature = recoverable.signDigest(key, DIGEST);
        Signed signed = new Signed(
                key.publicKey().encode(),
                signature,
                Arrays.copyOf(signature, ID_INDEX),
                Bip340.encodeKey(key.publicKey()),
                Bip340.sign(key, DIGEST));
        Fixtures.check(verifySchnorr(signed, DIGEST) && !verifySchnorr(signed, new byte[DIGEST.length]), "BIP-340");
        Fixtures.check(Arrays.equals(recover(signed), signed.key()), "recovery");
        Fixtures.check(verify(signed, DIGEST) && !verify(signed, new byte[DIGEST.length]), "verifying");
        return signed;
    }
}
