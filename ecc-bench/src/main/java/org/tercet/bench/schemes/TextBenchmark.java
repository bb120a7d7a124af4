package org.tercet.bench.schemes;

import java.security.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.bench.AverageTimeBenchmark;
import org.tercet.bench.Fixtures;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.key.EcPrivateKey;
import org.tercet.parallel.LevelExecutor;
import org.tercet.parallel.Pipeline;
import org.tercet.scheme.ElGamal;
import org.tercet.study.Algorithm;
import org.tercet.study.BigIntegerMultiplier;
import org.tercet.study.Coordinates;

/** Encrypting a text and decrypting it again. The curve is 3dik-255. */
public class TextBenchmark extends AverageTimeBenchmark {
    /** The first three kinds of ElGamal use the BigInteger engine, with NAF in homogeneous coordinates. */
    public enum Method {
        AES,
        TRIPLE_DES,
        ELGAMAL,
        ELGAMAL_LEVELS,
        ELGAMAL_PIPELINE,
        ELGAMAL_TUNED,
        HYBRID
    }

    private static final EcPrivateKey KEY = EcPrivateKey.generate(Curve.named("3dik-255"));
    private static final BigIntegerMultiplier NAF = BigIntegerMultiplier.builder()
            .coordinates(Coordinates.HOMOGENEOUS)
            .algorithm(Algorithm.NAF)
            .build();

    @Param
    public Method method;

    @Param({"100", "2000"})
    public int bytes;

    private final List<AutoCloseable> threads = new ArrayList<>();
    private Callable<byte[]> roundTrip;

    @Setup
    public void setUp() {
        byte[] text = Texts.ofLength(bytes);
        roundTrip = switch (method) {
            case AES -> symmetric(Symmetric.AES, text);
            case TRIPLE_DES -> symmetric(Symmetric.TRIPLE_DES, text);
            case ELGAMAL -> elGamal(NAF, text);
            case ELGAMAL_LEVELS -> elGamal(closedLater(new LevelExecutor()).multiplierVarTime(NAF), text);
            case ELGAMAL_PIPELINE -> elGamal(closedLater(new Pipeline()).multiplierVarTime(NAF), text);
            case ELGAMAL_TUNED -> elGamal(Multiplier.tuned(), text);
            case HYBRID -> hybrid(text);
        };
        Fixtures.checkOnce(List.of(method, bytes), () -> Arrays.equals(roundTrip(), text));
    }

    @TearDown
    public void tearDown() throws Exception {
        for (AutoCloseable executor : threads) {
            executor.close();
        }
    }

    @Benchmark
    public byte[] roundTrip() throws Exception {
        return roundTrip.call();
    }

    private <T extends AutoCloseable> T closedLater(T executor) {
        threads.add(executor);
        return executor;
    }

    private static Callable<byte[]> symmetric(Symmetric cipher, byte[] text) {
        Key key = cipher.newKey();
        return () -> cipher.decrypt(key, cipher.encrypt(key, text));
    }

    private static Callable<byte[]> elGamal(Multiplier engine, byte[] text) {
        ElGamal scheme = ElGamal.on(KEY.curve()).withMultiplier(engine);
        return () ->
                scheme.decodeVarTime(scheme.decrypt(KEY, scheme.encrypt(KEY.publicKey(), scheme.encodeVarTime(text))));
    }

    private static Callable<byte[]> hybrid(byte[] text) {
        var encryptor = Age.encryptor(List.of(Recipient.of(KEY.publicKey())));
        var decryptor = Age.decryptor(List.of(Identity.of(KEY)));
        return () -> decryptor.decrypt(encryptor.encrypt(text));
    }
}
