package org.tercet.study.algorithm;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tercet.study.algorithm.DoubleBaseChain.Link;
import org.tercet.study.formula.Cost;
import org.tercet.study.formula.Formula;
import org.tercet.study.formula.FormulaSet;

/**
 * Finds a cheap double-base chain whose digits are 0, ±1 and, for a long scalar, ±5, ±7, ±11 and ±13.
 *
 * <p>It works down from k as in Doche and Habsieger (2008): subtract a digit, divide out every 2 and 3, and keep the
 * few most promising remainders. An exact search would need 26 carries for each state of {@link DoubleBaseChain}.
 */
public final class WindowedChain {
    private static final BigInteger THREE = BigInteger.valueOf(3);
    private static final int KEPT = 8;

    /** From this many bits on, the table's entries for 5 and 7 save more than they cost. Likewise for 11 and 13. */
    private static final int BITS_FOR_7 = 96;

    private static final int BITS_FOR_13 = 160;

    /** The usual price of a squaring, in multiplications. */
    private static final double SQUARING = 0.8;

    private final double doubling;
    private final double tripling;
    private final double mixedAddition;
    private final double addition;

    /** The parent's rest, or k at the root, is rest·2^twos·3^threes + digit. The cost leads from rest·P up to k·P. */
    private record Node(
            BigInteger rest,
            double bits,
            int twos,
            int threes,
            int digit,
            double cost,
            @Nullable Node parent) {}

    public WindowedChain(FormulaSet formulas) {
        doubling = price(formulas.doubling());
        tripling = price(formulas.tripling());
        mixedAddition = price(formulas.mixedAddition());
        addition = price(formulas.addition());
    }

    /** The links that lead from 0 to a positive {@code k}, in order. */
    public List<Link> find(BigInteger k) {
        List<Integer> digits = digitsFor(k.bitLength());
        // What the rest will cost for each bit: about one addition in ten bits, beside the doublings.
        double perBit = doubling + addition / 10;
        Comparator<Node> byEstimate = Comparator.comparingDouble(node -> node.cost() + perBit * node.bits());
        List<Node> finished = new ArrayList<>();
        List<Node> kept = List.of(divided(k, 0, 0, null));
        while (!kept.isEmpty()) {
            List<Node> children = new ArrayList<>();
            for (Node node : kept) {
                if (node.rest().bitLength() < Integer.SIZE
                        && digits.contains(node.rest().intValue())) {
                    finished.add(node);
                } else {
                    // A rest that is prime to 6 and no digit exceeds them all, so each child is positive.
                    digits.forEach(digit -> children.add(child(node, digit)));
                }
            }
            children.sort(byEstimate);
            kept = firstDistinct(children);
        }
        return links(Collections.min(finished, Comparator.comparingDouble(Node::cost)));
    }

    private static List<Integer> digitsFor(int bits) {
        List<Integer> all = List.of(1, -1, 5, -5, 7, -7, 11, -11, 13, -13);
        return all.subList(0, bits < BITS_FOR_7 ? 2 : bits < BITS_FOR_13 ? 6 : all.size());
    }

    /** Only ±P is affine, and so added by the mixed formula. An affine table would take an inversion. */
    private Node child(Node parent, int digit) {
        double cost = parent.cost() + (Math.abs(digit) == 1 ? mixedAddition : addition);
        return divided(parent.rest().subtract(BigInteger.valueOf(digit)), digit, cost, parent);
    }

    private Node divided(BigInteger value, int digit, double cost, @Nullable Node parent) {
        int twos = value.getLowestSetBit();
        BigInteger rest = value.shiftRight(twos);
        int threes = 0;
        BigInteger[] division = rest.divideAndRemainder(THREE);
        while (division[1].signum() == 0) {
            rest = division[0];
            threes++;
            division = rest.divideAndRemainder(THREE);
        }
        return new Node(rest, log2(rest), twos, threes, digit, cost + twos * doubling + threes * tripling, parent);
    }

    private static List<Node> firstDistinct(List<Node> nodes) {
        List<Node> kept = new ArrayList<>();
        for (Node node : nodes) {
            if (kept.size() < KEPT
                    && kept.stream().noneMatch(other -> other.rest().equals(node.rest()))) {
                kept.add(node);
            }
        }
        return kept;
    }

    private static List<Link> links(Node last) {
        List<Link> links = new ArrayList<>(List.of(new Link(2, last.rest().intValue())));
        for (Node node = last; node != null; node = node.parent()) {
            for (int left = node.twos() + node.threes(); left > 0; left--) {
                links.add(new Link(left > node.twos() ? 3 : 2, left == 1 ? node.digit() : 0));
            }
        }
        return links;
    }

    private static double log2(BigInteger value) {
        int dropped = Math.max(0, value.bitLength() - Integer.SIZE);
        return dropped + Math.log(value.shiftRight(dropped).doubleValue()) / Math.log(2);
    }

    private static double price(Formula formula) {
        Cost cost = formula.cost();
        return cost.multiplications()
                + SQUARING * cost.squarings()
                + DoubleBaseChain.Prices.INVERSION * cost.inversions();
    }
}
