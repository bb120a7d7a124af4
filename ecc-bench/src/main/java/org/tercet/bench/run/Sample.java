package org.tercet.bench.run;

import org.jspecify.annotations.Nullable;

/**
 * One JMH iteration of one row.
 *
 * @param round counted on through all of the run's JVMs; samples with the same round were taken close in time
 * @param nanos elapsed time per operation
 * @param bytes allocated per operation, by all threads
 * @param busyCores the CPU time of the process over the elapsed time
 * @param peakHeap the most bytes of heap in use, garbage included
 * @param watts mean power, if the machine has a sensor
 */
public record Sample(
        int round,
        double nanos,
        double bytes,
        double busyCores,
        double peakHeap,
        @Nullable Double watts) {}
