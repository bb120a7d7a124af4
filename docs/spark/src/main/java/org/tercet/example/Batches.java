package org.tercet.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/** Hands the rows of each partition over in batches, so that memory does not grow with the partition. */
final class Batches {
    private static final int ROWS = 1024;

    /** Gives one value for each row of a batch. */
    interface Values extends Function<List<Row>, List<?>>, Serializable {}

    private Batches() {}

    static Dataset<Row> withColumn(Dataset<Row> rows, String name, DataType type, Values values) {
        MapPartitionsFunction<Row, Row> partition = input -> new Iterator<>() {
            private Iterator<Row> done = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
                return done.hasNext() || input.hasNext();
            }

            @Override
            public Row next() {
                if (!done.hasNext()) {
                    List<Row> batch = new ArrayList<>();
                    while (batch.size() < ROWS && input.hasNext()) {
                        batch.add(input.next());
                    }
                    done = extend(batch, values).iterator();
                }
                return done.next();
            }
        };
        return rows.mapPartitions(partition, Encoders.row(rows.schema().add(name, type)));
    }

    private static List<Row> extend(List<Row> batch, Values values) {
        Iterator<?> value = values.apply(batch).iterator();
        return batch.stream()
                .map(row -> {
                    List<@Nullable Object> cells = new ArrayList<>(CollectionConverters.asJava(row.toSeq()));
                    cells.add(value.next());
                    return RowFactory.create(cells.toArray());
                })
                .toList();
    }

    /** Returns a column's bytes: UTF-8 for text, and none for a null. */
    static List<byte[]> bytes(List<Row> batch, String column) {
        return batch.stream().map(row -> bytes(row.getAs(column))).toList();
    }

    private static byte[] bytes(@Nullable Object cell) {
        if (cell == null) {
            return new byte[0];
        }
        return cell instanceof String text ? text.getBytes(UTF_8) : (byte[]) cell;
    }

    static boolean lacks(Row row, String column) {
        return row.isNullAt(row.fieldIndex(column));
    }
}
