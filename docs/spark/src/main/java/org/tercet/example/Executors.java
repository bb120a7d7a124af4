package org.tercet.example;

import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.tercet.curve.Curve;
import org.tercet.curve.Lanes;
import scala.Tuple2;

/** Asks the executors about their lanes. Nothing here turns them on. */
final class Executors {
    private Executors() {}

    /** Returns what each process that ran a task says, by its id. */
    static Map<Long, String> status(SparkSession spark, Curve curve) {
        return new TreeMap<>(tasks(spark)
                .mapToPair(task -> new Tuple2<>(ProcessHandle.current().pid(), Lanes.status(curve)))
                .collectAsMap());
    }

    /** Repeats the work until lanes serve in every executor that can have them, or the time is up. */
    static void repeatUntilLanesServe(SparkSession spark, Curve curve, Duration limit, Runnable work) {
        JavaRDD<Integer> waiting = tasks(spark)
                .filter(task -> Lanes.inUse(curve) == 0 && !Lanes.status(curve).startsWith("off"));
        long start = System.nanoTime();
        while (System.nanoTime() - start < limit.toNanos() && waiting.count() > 0) {
            work.run();
        }
    }

    private static JavaRDD<Integer> tasks(SparkSession spark) {
        int count = 4 * spark.sparkContext().defaultParallelism();
        return JavaSparkContext.fromSparkContext(spark.sparkContext())
                .parallelize(Collections.nCopies(count, 0), count);
    }
}
