package org.tercet.tuned.group;

import java.util.Optional;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.Levels;

/** A doubling in three levels and an addition in four, on (x, 2y, z², z³) in the four lanes. Thread-safe. */
public final class XyzzLevels {
    private final Levels doubling;
    private final Levels addition;

    private XyzzLevels(Levels doubling, Levels addition) {
        this.doubling = doubling;
        this.addition = addition;
    }

    /** Without AVX-512 these levels are slower than the scalar code, so they are not even loaded. */
    public static Optional<XyzzLevels> load(FusedField field) {
        return Levels.loadForAvx512(field, "Twice")
                .flatMap(twice -> Levels.load(field, "Add").map(add -> new XyzzLevels(twice, add)));
    }

    RunningSum startingAt(Affine start) {
        Levels twice = doubling.forAnotherCall();
        Levels add = addition.forAnotherCall();
        FusedField field = start.field;
        long[] sum = add.operand(start.x, start.y, field.one(), field.one());
        long[] addend = add.operand();
        return new RunningSum() {
            @Override
            public void twice() {
                twice.apply(sum, addend, 0);
            }

            @Override
            public void add(Affine q) {
                Levels.put(addend, 0, q.x);
                Levels.put(addend, 1, q.y);
                add.apply(sum, addend, 0);
            }

            @Override
            public Projective toProjective() {
                return Xyzz.toProjective(
                        field, Levels.get(sum, 0), Levels.get(sum, 1), Levels.get(sum, 2), Levels.get(sum, 3));
            }
        };
    }
}
