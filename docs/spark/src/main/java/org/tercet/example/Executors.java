package org.tercet.example;

import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.tercet.curve.Curve;
import org.tercet.curve.Lanes;
import scala.Tuple2;

/** Asks the executors about their lanes. Nothing here turns them on. */
final class Executors {
    private Executors() {}

    /** Returns what each process that ran a task says, by its id. */
    static Map<Long, String> status(SparkSession spark, Curve curve) {
        MapFunction<Long, Tuple2<Long, String>> ask =
                task -> new Tuple2<>(ProcessHandle.current().pid(), Lanes.status(curve));
        Map<Long, String> answers = new TreeMap<>();
        tasks(spark)
                .map(ask, Encoders.tuple(Encoders.LONG(), Encoders.STRING()))
                .collectAsList()
                .forEach(answer -> answers.put(answer._1(), answer._2()));
        return answers;
    }

    /** Repeats the work until lanes serve in every executor that can have them, or the time is up. */
    static void repeatUntilLanesServe(SparkSession spark, Curve curve, Duration limit, Runnable work) {
        FilterFunction<Long> waiting =
                task -> Lanes.inUse(curve) == 0 && !Lanes.status(curve).startsWith("off");
        long start = System.nanoTime();
        while (System.nanoTime() - start < limit.toNanos()
                && tasks(spark).filter(waiting).count() > 0) {
            work.run();
        }
    }

    /** A data set, like the jobs themselves: an RDD's tasks may get another class loader, and so another Tercet. */
    private static Dataset<Long> tasks(SparkSession spark) {
        int count = 4 * spark.sparkContext().defaultParallelism();
        return spark.range(0, count, 1, count);
    }
}
