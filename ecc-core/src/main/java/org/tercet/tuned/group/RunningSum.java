package org.tercet.tuned.group;

import org.jspecify.annotations.Nullable;

/** A mutable point that doubles and adds by the fast formulas, with the exceptions of an {@link Accumulator}. */
public interface RunningSum {
    /** Starts a sum on the levels if there are any, and otherwise on the point's own field. */
    static RunningSum of(Affine start, @Nullable XyzzLevels levels) {
        return levels == null ? new Jacobian(start) : levels.startingAt(start);
    }

    void twice();

    void add(Affine q);

    Projective toProjective();
}
