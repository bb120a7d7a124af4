package org.tercet.example;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.when;

import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** Signs made-up rows, spoils some, and checks that exactly those fail, in Parquet and in CSV. */
final class Demo {
    private static final Curve CURVE = Curve.named("P-256");
    private static final int ROWS = 20_000;

    private Demo() {}

    static boolean run(SparkSession spark, String folder) throws GeneralSecurityException {
        Dataset<Row> rows = spark.range(ROWS).withColumn("message", expr("concat(' order ', id, ', \"née\"\\n\\\\ ')"));
        DataSets.write(spoil(Signatures.sign(rows, EcPrivateKey.generate(CURVE))), folder + "/spoiled.parquet");
        DataSets.write(DataSets.readSigned(spark, folder + "/spoiled.parquet"), folder + "/spoiled.csv");
        boolean right = failsExactlyTheSpoiled(spark, folder + "/spoiled.parquet", "no message");
        right &= failsExactlyTheSpoiled(spark, folder + "/spoiled.csv", "bad signature");
        right &= SerializationCheck.run(spark);

        Dataset<Row> again = Signatures.verify(DataSets.readSigned(spark, folder + "/spoiled.parquet"), CURVE);
        Executors.repeatUntilLanesServe(spark, CURVE, Duration.ofSeconds(45), () -> Main.counts(again));
        Map<Long, String> executors = Executors.status(spark, CURVE);
        executors.forEach(
                (pid, status) -> System.out.print("Lanes in executor process " + pid + ":\n" + status.indent(2)));
        // How soon the lanes come on depends on the machine and its load. That they can be loaded does not.
        return right
                && !executors.containsKey(ProcessHandle.current().pid())
                && executors.values().stream()
                        .noneMatch(status -> status.contains("--add-modules") || status.contains("missing"));
    }

    /** Spoils seven rows of each thousand, each in another way. */
    private static Dataset<Row> spoil(Dataset<Row> signed) {
        return signed.withColumn(
                        "message", expr("CASE id % 1000 WHEN 1 THEN trim(message) WHEN 2 THEN NULL ELSE message END"))
                .withColumn(
                        "signature",
                        expr("CASE id % 1000 WHEN 3 THEN substring(signature, 2) WHEN 4 THEN NULL ELSE signature END"))
                .withColumn(
                        "key",
                        when(
                                        expr("id % 1000 = 5"),
                                        EcPrivateKey.generate(CURVE).publicKey().encode())
                                .otherwise(
                                        expr(
                                                "CASE id % 1000 WHEN 6 THEN overlay(key, X'00000000', 9) WHEN 7 THEN NULL ELSE key END")));
    }

    private static boolean failsExactlyTheSpoiled(SparkSession spark, String path, String withoutMessage) {
        List<Row> verdicts = Signatures.verify(DataSets.readSigned(spark, path), CURVE)
                .select(col("id").cast("long"), col("verdict"))
                .collectAsList();
        Map<String, Long> counts = new TreeMap<>();
        int wrong = 0;
        for (Row row : verdicts) {
            String expected = switch ((int) (row.getLong(0) % 1000)) {
                case 1, 3, 4, 5 -> "bad signature";
                case 2 -> withoutMessage;
                case 6, 7 -> "bad key";
                default -> Signatures.VALID;
            };
            wrong += expected.equals(row.getString(1)) ? 0 : 1;
            counts.merge(row.getString(1), 1L, Long::sum);
        }
        boolean right = wrong == 0 && verdicts.size() == ROWS;
        System.out.println(path + ": " + counts
                + (right ? ". Exactly the spoiled rows fail." : ". WRONG: " + wrong + " verdicts."));
        return right;
    }
}
