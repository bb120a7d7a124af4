package org.tercet.bench.run;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.bench.machine.Load;
import org.tercet.bench.machine.Machine;
import org.tercet.bench.machine.Thermal;

/**
 * Everything that a run measured. A report is a function of this alone.
 *
 * @param powerSensor where the samples' watts came from, if they have any
 * @param meterWatts power that the user read off a meter, which takes the place of a sensor's for energy
 * @param load the worst that any group met
 * @param facts what the benchmarks noted about their JVMs
 * @param samples by {@link Row#id()}; none for a row that did not get warm
 */
public record Run(
        String started,
        long seconds,
        Effort effort,
        Machine machine,
        List<String> jvmOptions,
        @Nullable String powerSensor,
        @Nullable Double meterWatts,
        Thermal thermal,
        Load load,

        Map<String, String> facts,
        Map<String, List<Sample>> samples) {

    /** A run may come from a file, in which anything may be missing. */
    public Run {
        Objects.requireNonNull(effort);
        Objects.requireNonNull(machine);
        Objects.requireNonNull(thermal);
        jvmOptions = List.copyOf(jvmOptions);
        Objects.requireNonNull(samples);
        Objects.requireNonNull(load);
        Objects.requireNonNull(facts);
    }

    /** False if a quiet run with warm code could reverse its figures. */
    public boolean canJudge() {
        return !load.busy() && effort.warmupRounds() > 0;
    }

    /** Where figures for energy come from, if there are any. */
    public Optional<String> energySource() {
        return meterWatts == null
                ? Optional.ofNullable(powerSensor)
                : Optional.of("time multiplied by " + meterWatts + " W, as read off a meter");
    }

    public Run withMeter(@Nullable Double watts) {
        return watts == null
                ? this
                : new Run(
                        started,
                        seconds,
                        effort,
                        machine,
                        jvmOptions,
                        powerSensor,
                        watts,
                        thermal,
                        load,
                        facts,
                        samples);
    }
}
