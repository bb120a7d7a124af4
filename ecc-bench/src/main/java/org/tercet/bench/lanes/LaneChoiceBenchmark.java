package org.tercet.bench.lanes;

import java.util.List;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.tercet.bench.AverageTimeBenchmark;
import org.tercet.bench.Fixtures;
import org.tercet.bench.run.ChildJvm;
import org.tercet.curve.Lanes;

/** A benchmark that runs with the lanes turned off, or else allowed and warm. */
@Fork(jvmArgsPrepend = ChildJvm.VECTOR_OPTION)
public abstract class LaneChoiceBenchmark extends AverageTimeBenchmark {
    @Param({"false", "true"})
    public boolean lanes;

    abstract String curveName();

    /** The choice holds for the whole JVM, in which other rows take turns. */
    @Setup(Level.Iteration)
    public void chooseCode() {
        Lanes.setEnabled(lanes);
        if (lanes) {
            Fixtures.once(List.of(Lanes.class, curveName()), () -> Lanes.warmUp(curveName()));
            Fixtures.note(LaneStatus.fact(curveName()), Lanes.status(curveName()));
        }
    }
}
