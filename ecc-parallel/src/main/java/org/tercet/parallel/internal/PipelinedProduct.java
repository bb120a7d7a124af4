package org.tercet.parallel.internal;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.tercet.algorithm.Group;

/**
 * One right-to-left multiplication. The caller doubles, and queues each power whose digit is not zero; the crew's one
 * helper adds them up. The caller adds whatever the helper has not reached by the end.
 *
 * @param <P> the group's elements
 */
public final class PipelinedProduct<P> extends Job {
    private final Group<P> group;
    private final AtomicReferenceArray<P> terms;
    private volatile Progress<P> progress;

    private record Progress<P>(int termsAdded, P sum) {}

    private PipelinedProduct(Group<P> group, int digits) {
        this.group = group;
        terms = new AtomicReferenceArray<>(digits + 1);
        progress = new Progress<>(0, group.identity());
    }

    /** Returns the sum of digits[i]·2^i·point, for digits of 0 and ±1. */
    public static <P> P multiplyVarTime(Crew crew, Group<P> group, P point, int[] digits) {
        PipelinedProduct<P> product = new PipelinedProduct<>(group, digits.length);
        P power = point;
        int queued = 0;
        for (int i = 0; i < digits.length; i++) {
            product.passOnTrouble();
            if (i > 0) {
                power = group.twice(power);
            }
            if (digits[i] != 0) {
                product.terms.setRelease(queued++, digits[i] < 0 ? group.negate(power) : power);
                crew.offer(product);
            }
        }
        return product.finish(queued);
    }

    @Override
    boolean work() {
        Progress<P> before = progress;
        P term = terms.getAcquire(before.termsAdded());
        if (term == null) {
            return false;
        }
        progress = new Progress<>(before.termsAdded() + 1, group.add(before.sum(), term));
        return true;
    }

    private P finish(int queued) {
        Progress<P> reached = progress;
        P sum = reached.sum();
        for (int i = reached.termsAdded(); i < queued; i++) {
            sum = group.add(sum, terms.getAcquire(i));
        }
        passOnTrouble();
        return sum;
    }
}
