package org.tercet.bench.run;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tercet.bench.machine.Machine;
import org.tercet.bench.machine.Thermal;

/**
 * Everything that a run measured. A report is a function of this alone.
 *
 * @param powerSource where the samples' watts came from, if they have any
 * @param jitShare the largest share of a JVM's measuring time during which its JIT was still compiling
 * @param samples by {@link Row#id()}
 */
public record Run(
        String started,
        long seconds,
        Effort effort,
        Machine machine,
        List<String> jvmOptions,
        @Nullable String powerSource,
        Thermal thermal,
        double jitShare,
        Map<String, List<Sample>> samples) {}
