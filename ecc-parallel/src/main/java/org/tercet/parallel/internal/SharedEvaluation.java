package org.tercet.parallel.internal;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import org.tercet.formula.Program;

/**
 * One run of a formula, whose multiplications any thread may claim in the order of their levels.
 *
 * <p>There is no barrier after a level: a step waits for its own operands alone. A sum is too cheap to hand over, so
 * whoever first needs one computes it.
 */
final class SharedEvaluation<E> extends Job implements IntFunction<E> {
    /** Longer than a multiplication in the largest field, and far shorter than a time slice. */
    private static final long PATIENCE_NANOS = 10_000;

    private final Program<E> program;
    private final Plan plan;
    private final AtomicReferenceArray<E> values;
    private final AtomicInteger claimed = new AtomicInteger();

    /** The registers of a formula's costly steps, level after level. */
    static final class Plan {
        private final int[] order;
        private final boolean[] costly;

        Plan(Program<?> program, int width) {
            order = Scheduler.levels(program.formula(), width).stream()
                    .flatMap(List::stream)
                    .filter(Scheduler::isCostly)
                    .mapToInt(step -> program.registerOf(step.name()))
                    .toArray();
            costly = new boolean[program.registerCount()];
            for (int register : order) {
                costly[register] = true;
            }
        }
    }

    SharedEvaluation(Program<E> program, Plan plan, List<E> inputs) {
        this.program = program;
        this.plan = plan;
        values = new AtomicReferenceArray<>(program.registerCount());
        List<E> loaded = program.load(inputs);
        for (int register = 0; register < loaded.size(); register++) {
            values.setPlain(register, loaded.get(register));
        }
    }

    /** The caller's part: takes every step that is still unclaimed, and returns the results. */
    List<E> finish() {
        work();
        List<E> results = program.results(this);
        passOnTrouble();
        return results;
    }

    @Override
    boolean work() {
        int[] order = plan.order;
        if (claimed.get() >= order.length) {
            return false;
        }
        for (int next = claimed.getAndIncrement(); next < order.length; next = claimed.getAndIncrement()) {
            compute(order[next]);
        }
        return true;
    }

    /** Reads a register, waiting for it or computing it if need be. */
    @Override
    public E apply(int register) {
        E value = values.getAcquire(register);
        if (value != null) {
            return value;
        }
        return plan.costly[register] ? await(register) : compute(register);
    }

    private E await(int register) {
        long start = System.nanoTime();
        do {
            Thread.onSpinWait();
            E value = values.getAcquire(register);
            if (value != null) {
                return value;
            }
        } while (System.nanoTime() - start < PATIENCE_NANOS);
        return compute(register);
    }

    private E compute(int register) {
        E value = program.compute(register, this);
        values.setRelease(register, value);
        return value;
    }
}
