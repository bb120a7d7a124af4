package org.tercet.example;

import static org.apache.spark.sql.functions.lit;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdsa;

/** ECDSA over the column "message", which is text or bytes. The closures carry the curve, the scheme and the key. */
final class Signatures {
    static final String VALID = "valid";

    private Signatures() {}

    /** Adds the columns "key" and "signature". A row with no message gets no signature. */
    static Dataset<Row> sign(Dataset<Row> rows, EcPrivateKey key) {
        Ecdsa ecdsa = Ecdsa.on(key.curve());
        Dataset<Row> keyed = rows.withColumn("key", lit(key.publicKey().encode()));
        return Batches.withColumn(keyed, "signature", DataTypes.BinaryType, batch -> {
            var signed = ecdsa.signAll(Collections.nCopies(batch.size(), key), Batches.bytes(batch, "message"));
            return IntStream.range(0, batch.size())
                    .mapToObj(i -> Batches.lacks(batch.get(i), "message")
                            ? null
                            : signed.get(i).get())
                    .toList();
        });
    }

    /** Adds the column "verdict", from "key", "message" and "signature". */
    static Dataset<Row> verify(Dataset<Row> rows, Curve curve) {
        Ecdsa ecdsa = Ecdsa.on(curve);
        return Batches.withColumn(rows, "verdict", DataTypes.StringType, batch -> {
            List<Optional<Point>> points = curve.decodeAllPoints(Batches.bytes(batch, "key"));
            // G holds the place of a bad key, whose row is then refused whatever the answer.
            List<EcPublicKey> keys = points.stream()
                    .map(point -> EcPublicKey.of(point.orElse(curve.generator())))
                    .toList();
            List<Boolean> genuine =
                    ecdsa.verifyAll(keys, Batches.bytes(batch, "message"), Batches.bytes(batch, "signature"));
            return IntStream.range(0, batch.size())
                    .mapToObj(i -> verdict(batch.get(i), points.get(i).isPresent(), genuine.get(i)))
                    .toList();
        });
    }

    private static String verdict(Row row, boolean goodKey, boolean genuine) {
        if (Batches.lacks(row, "message")) {
            return "no message";
        }
        if (!goodKey) {
            return "bad key";
        }
        return genuine ? VALID : "bad signature";
    }
}
