package org.tercet.example;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.lit;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.scheme.Ecdsa;

/** Prints rows per second for the example's two jobs, and for the same jobs on SunEC, at a size and ten times that. */
final class Measurement {
    private static final Curve CURVE = Curve.named("P-256");
    private static final String ALGORITHM = "SHA256withECDSA";
    private static final Duration WARM_UP = Duration.ofSeconds(45);

    private Measurement() {}

    static void run(SparkSession spark, int size) {
        EcPrivateKey key = EcPrivateKey.generate(CURVE);
        Dataset<Row> large = signedByManyKeys(spark, 10 * size).cache();
        Dataset<Row> small = large.filter(col("id").mod(10).equalTo(0)).cache();
        System.out.println(large.count() + " and " + small.count() + " rows, on Java " + Runtime.version());

        // The lanes of each kind of work come on separately, so a fixed time serves better than asking.
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP.toNanos(); ) {
            signing(Signatures.sign(unsigned(large), key), 10 * size);
            verifying(Signatures.verify(large, CURVE), 10 * size);
        }
        signing(signOnSunEc(unsigned(small), key), size);
        verifying(verifyOnSunEc(small), size);

        System.out.println("| Job | Rows | Tercet | SunEC | Ratio |");
        for (Dataset<Row> rows : List.of(small, large)) {
            long count = rows.count();
            print(
                    "sign",
                    count,
                    signing(Signatures.sign(unsigned(rows), key), count),
                    signing(signOnSunEc(unsigned(rows), key), count));
            print(
                    "verify",
                    count,
                    verifying(Signatures.verify(rows, CURVE), count),
                    verifying(verifyOnSunEc(rows), count));
        }
        Executors.status(spark, CURVE).values().forEach(System.out::println);
    }

    private static void print(String job, long rows, double ours, double theirs) {
        System.out.printf(Locale.ROOT, "| %s | %,d | %,.0f | %,.0f | %.1f |%n", job, rows, ours, theirs, ours / theirs);
    }

    private static double signing(Dataset<Row> job, long rows) {
        return rate(job.filter("length(signature) > 60"), rows);
    }

    private static double verifying(Dataset<Row> job, long rows) {
        return rate(job.filter(col("verdict").equalTo(Signatures.VALID)), rows);
    }

    private static double rate(Dataset<Row> good, long rows) {
        long start = System.nanoTime();
        if (good.count() != rows) {
            throw new IllegalStateException("A row came out wrong.");
        }
        return rows * 1e9 / (System.nanoTime() - start);
    }

    private static Dataset<Row> unsigned(Dataset<Row> rows) {
        return rows.select("id", "message");
    }

    /** Each row has a key of its own, so that the cache of keys gains nothing. */
    private static Dataset<Row> signedByManyKeys(SparkSession spark, int count) {
        Dataset<Row> rows = spark.range(0, count, 1, 2).withColumn("message", expr("sha2(string(id), 256)"));
        return Batches.withColumn(rows, "both", DataTypes.createArrayType(DataTypes.BinaryType), batch -> {
                    List<EcPrivateKey> keys = EcPrivateKey.generateAll(CURVE, batch.size());
                    var signed = Ecdsa.on(CURVE).signAll(keys, Batches.bytes(batch, "message"));
                    return IntStream.range(0, batch.size())
                            .mapToObj(i -> new byte[][] {
                                keys.get(i).publicKey().encode(), signed.get(i).get()
                            })
                            .toList();
                })
                .selectExpr("id", "message", "both[0] AS key", "both[1] AS signature");
    }

    private static Dataset<Row> signOnSunEc(Dataset<Row> rows, EcPrivateKey key) {
        byte[] pkcs8 = KeyFiles.toPkcs8(key);
        Dataset<Row> keyed = rows.withColumn("key", lit(key.publicKey().encode()));
        return Batches.withColumn(keyed, "signature", DataTypes.BinaryType, batch -> {
            try {
                Signature signer = Signature.getInstance(ALGORITHM, "SunEC");
                signer.initSign(KeyFactory.getInstance("EC", "SunEC").generatePrivate(new PKCS8EncodedKeySpec(pkcs8)));
                List<byte[]> signatures = new ArrayList<>();
                for (byte[] message : Batches.bytes(batch, "message")) {
                    signer.update(message);
                    signatures.add(signer.sign());
                }
                return signatures;
            } catch (GeneralSecurityException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    private static Dataset<Row> verifyOnSunEc(Dataset<Row> rows) {
        byte[] model = KeyFiles.toSpki(EcPrivateKey.generate(CURVE).publicKey());
        return Batches.withColumn(rows, "verdict", DataTypes.StringType, batch -> {
            try {
                Signature verifier = Signature.getInstance(ALGORITHM, "SunEC");
                KeyFactory factory = KeyFactory.getInstance("EC", "SunEC");
                List<byte[]> messages = Batches.bytes(batch, "message");
                List<String> verdicts = new ArrayList<>();
                for (Row row : batch) {
                    // An SPKI ends with its point.
                    byte[] point = row.getAs("key");
                    byte[] spki = model.clone();
                    System.arraycopy(point, 0, spki, spki.length - point.length, point.length);
                    verifier.initVerify(factory.generatePublic(new X509EncodedKeySpec(spki)));
                    verifier.update(messages.get(verdicts.size()));
                    verdicts.add(verifier.verify(row.getAs("signature")) ? Signatures.VALID : "bad signature");
                }
                return verdicts;
            } catch (GeneralSecurityException e) {
                throw new IllegalStateException(e);
            }
        });
    }
}
