package org.tercet.example;

import java.io.Serializable;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.tercet.Form;
import org.tercet.age.Identity;
import org.tercet.curve.Curve;
import org.tercet.curve.CurveParameters;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.provider.TercetProvider;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Ecies;
import org.tercet.scheme.Ecnr;
import org.tercet.scheme.ElGamal;
import org.tercet.scheme.HashToCurve;
import org.tercet.scheme.Hpke;
import org.tercet.scheme.RecoverableEcdsa;

/**
 * Sends values of every kind to the executors and back. Spark writes closures by Java serialization, and broadcasts,
 * shuffles and results with the session's serializer, for which the script chooses Kryo.
 */
final class SerializationCheck {
    private SerializationCheck() {}

    static boolean run(SparkSession spark) throws GeneralSecurityException {
        JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        List<Serializable> values = values();
        Broadcast<List<Serializable>> broadcast = context.broadcast(values);
        JavaRDD<Integer> indices =
                context.parallelize(IntStream.range(0, values.size()).boxed().toList());
        List<String> sent = contents(values);
        boolean right =
                sent.equals(contents(indices.map(i -> returnable(values.get(i))).collect()))
                        && sent.equals(contents(
                                indices.map(i -> returnable(broadcast.value().get(i)))
                                        .repartition(2)
                                        .collect()));
        System.out.println(values.size() + " curves, schemes and keys " + (right ? "came back whole" : "CHANGED")
                + " from a closure, a broadcast and a shuffle, under "
                + context.getConf().get("spark.serializer", "Java serialization") + ".");
        return right;
    }

    /** A key of the provider's may arrive as the JDK's own, which Kryo cannot write. */
    private static Serializable returnable(Serializable value) {
        return value instanceof Key key ? key.getEncoded() : value;
    }

    private static List<String> contents(List<Serializable> values) {
        return values.stream()
                .map(value -> Arrays.toString(SerializationUtils.serialize(returnable(value))))
                .sorted()
                .toList();
    }

    private static List<Serializable> values() throws GeneralSecurityException {
        Curve curve = Curve.named("P-256");
        Curve own = Curve.of(new CurveParameters(
                "textbook", Form.WEIERSTRASS, big(17), big(2), big(2), big(5), big(1), big(19), big(1)));
        EcPrivateKey ec = EcPrivateKey.generate(curve);
        List<Serializable> values = new ArrayList<>(List.of(
                curve, own, own.parameters(), ec.scalar(), ec.publicKey().point()));
        values.addAll(List.of(
                Ecdsa.on(curve).lowS(),
                RecoverableEcdsa.on(curve),
                Ecnr.on(curve),
                Ecies.on(curve),
                ElGamal.on(curve),
                Hpke.on(curve),
                Hpke.onX25519(),
                HashToCurve.on(curve, new byte[] {1})));
        for (AnyPrivateKey key :
                List.of(ec, EcPrivateKey.generate(own), Ed25519PrivateKey.generate(), X25519PrivateKey.generate())) {
            values.addAll(List.of(key, key.publicKey()));
        }
        for (Identity identity : List.of(
                Identity.of(ec),
                Identity.generate(),
                Identity.ofSsh(Ed25519PrivateKey.generate()),
                Identity.ofPassphrase(new char[] {'x'}))) {
            values.addAll(List.of(identity, identity.recipient()));
        }
        for (String algorithm : List.of("EC", "Ed25519", "X25519")) {
            KeyPair pair = KeyPairGenerator.getInstance(algorithm, new TercetProvider())
                    .generateKeyPair();
            values.addAll(List.of(pair.getPrivate(), pair.getPublic()));
        }
        return values;
    }

    private static BigInteger big(int value) {
        return BigInteger.valueOf(value);
    }
}
