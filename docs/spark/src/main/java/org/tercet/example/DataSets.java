package org.tercet.example;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.hex;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.try_to_binary;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/** A path that ends in .csv is CSV with a header, and keys and signatures in hex. Any other is Parquet. */
final class DataSets {
    /** RFC 4180. By default Spark escapes with a backslash, and trims what it writes. */
    private static final Map<String, String> CSV = Map.of(
            "header",
            "true",
            "multiLine",
            "true",
            "escape",
            "\"",
            "ignoreLeadingWhiteSpace",
            "false",
            "ignoreTrailingWhiteSpace",
            "false");

    private static final List<String> BINARY = List.of("key", "signature");

    private DataSets() {}

    /** A row with too many or too few fields would not be signed as it was meant, so it stops the job. */
    static Dataset<Row> readUnsigned(SparkSession spark, String path) {
        return read(spark, path, "FAILFAST", List.of("message"), BINARY);
    }

    static Dataset<Row> readSigned(SparkSession spark, String path) {
        Dataset<Row> rows = read(spark, path, "PERMISSIVE", List.of("message", "key", "signature"), List.of("verdict"));
        for (String column : BINARY) {
            if (typeOf(rows, column).equals(DataTypes.StringType)) {
                rows = rows.withColumn(column, try_to_binary(col(column), lit("hex")));
            }
        }
        return rows;
    }

    private static Dataset<Row> read(
            SparkSession spark, String path, String mode, List<String> needed, List<String> added) {
        Dataset<Row> rows = isCsv(path)
                ? spark.read().options(CSV).option("mode", mode).csv(path)
                : spark.read().parquet(path);
        List<String> columns = List.of(rows.columns());
        for (String column : needed) {
            if (!columns.contains(column)
                    || !List.of(DataTypes.StringType, DataTypes.BinaryType).contains(typeOf(rows, column))) {
                throw new IllegalArgumentException(path + " has no column \"" + column + "\" of text or bytes.");
            }
        }
        for (String column : added) {
            if (columns.stream().anyMatch(column::equalsIgnoreCase)) {
                throw new IllegalArgumentException(path + " already has a column \"" + column + "\".");
            }
        }
        if (isCsv(path)) {
            // CSV cannot tell an empty message from none.
            rows = rows.withColumn("message", coalesce(col("message"), lit("")));
        }
        int cores = spark.sparkContext().defaultParallelism();
        return rows.rdd().getNumPartitions() < cores ? rows.repartition(cores) : rows;
    }

    /** Fails if the path exists. */
    static void write(Dataset<Row> rows, String path) {
        if (!isCsv(path)) {
            rows.write().parquet(path);
            return;
        }
        if (typeOf(rows, "message").equals(DataTypes.BinaryType)) {
            throw new IllegalArgumentException("The messages are bytes, which CSV cannot hold. Write Parquet.");
        }
        rows.withColumn("key", hex(col("key")))
                .withColumn("signature", hex(col("signature")))
                .write()
                .options(CSV)
                .csv(path);
    }

    private static DataType typeOf(Dataset<Row> rows, String column) {
        return rows.schema().apply(column).dataType();
    }

    private static boolean isCsv(String path) {
        return path.toLowerCase(Locale.ROOT).matches(".*\\.csv/?");
    }
}
