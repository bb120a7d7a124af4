package org.tercet.example;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.tercet.TercetException;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;

/** Exits with 0 if all went well, 1 if a row or a check failed, and 2 if the job could not be done. */
public final class Main {
    private static final String USAGE = """
            Usage: run sign KEY-FILE INPUT OUTPUT
                   run verify CURVE INPUT OUTPUT
                   run demo FOLDER
                   run measure ROWS""";

    private static final Map<String, Integer> WORDS = Map.of("sign", 4, "verify", 4, "demo", 2, "measure", 2);

    private Main() {}

    public static void main(String[] args) {
        if (args.length == 0 || WORDS.getOrDefault(args[0], 0) != args.length) {
            System.err.println(USAGE);
            System.exit(2);
        }
        int status;
        try (SparkSession spark = SparkSession.builder().appName("signed-rows").getOrCreate()) {
            status = run(spark, args) ? 0 : 1;
        } catch (Exception e) {
            // Spark throws checked exceptions that it does not declare.
            System.err.println(
                    e instanceof TercetException || e instanceof IllegalArgumentException ? e.getMessage() : e);
            status = 2;
        }
        System.exit(status);
    }

    private static boolean run(SparkSession spark, String[] args) throws Exception {
        switch (args[0]) {
            case "sign" -> {
                EcPrivateKey key = KeyFiles.readPrivateKey(Path.of(args[1]));
                DataSets.write(Signatures.sign(DataSets.readUnsigned(spark, args[2]), key), args[3]);
            }
            case "verify" -> {
                Dataset<Row> judged = Signatures.verify(DataSets.readSigned(spark, args[2]), Curve.named(args[1]))
                        .cache();
                DataSets.write(judged, args[3]);
                Map<String, Long> counts = counts(judged);
                System.out.println(counts);
                return counts.keySet().stream().allMatch(Signatures.VALID::equals);
            }
            case "demo" -> {
                return Demo.run(spark, args[1]);
            }
            default -> Measurement.run(spark, Integer.parseInt(args[1]));
        }
        return true;
    }

    static Map<String, Long> counts(Dataset<Row> judged) {
        return new TreeMap<>(
                judged.select("verdict").as(Encoders.STRING()).javaRDD().countByValue());
    }
}
