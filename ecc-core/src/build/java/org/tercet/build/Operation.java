package org.tercet.build;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A method to generate, and the polynomial that it computes with a single reduction, such as {@code 2a(b-c) - ee}. */
record Operation(String name, String parameters, String polynomial) {
    /** Wider fused methods together overflow the CPU's cache of decoded instructions, and lose a quarter. */
    private static final int MOST_LIMBS_TO_FUSE = 5;

    private static final String FACTOR = "([a-z]|\\([a-z][+-][a-z]\\))";
    private static final Pattern TERM = Pattern.compile("(?:^| ([+-]) )(\\d*)" + FACTOR + FACTOR + "?");

    /** A coefficient times one or two factors. A factor is an operand, or the sum or difference of two. */
    record Term(BigInteger coefficient, List<String> factors) {}

    static List<Operation> forScalars(int d, int limbs) {
        List<Operation> operations = new ArrayList<>(basic(d));
        if (limbs <= MOST_LIMBS_TO_FUSE) {
            operations.addAll(fused(d));
        }
        return operations;
    }

    /** Vector code is slow to compile, so the lanes leave out the steps that would save a single addition. */
    static List<Operation> forLanes(int d, int limbs) {
        return forScalars(d, limbs).stream()
                .filter(operation -> !List.of("twiceProduct", "squareOfTwice").contains(operation.name()))
                .toList();
    }

    /** The abstract methods of {@code FusedField}, for a curve y² = x³ + 3d·x + b. */
    private static List<Operation> basic(int d) {
        return List.of(
                new Operation("add", "a, b", "a + b"),
                new Operation("subtract", "a, b", "a - b"),
                new Operation("multiply", "a, b", "ab"),
                new Operation("square", "a", "aa"),
                new Operation("twiceDifference", "a, b", "2a - 2b"),
                new Operation("thriceSum", "a, b", "3a" + term(d == -1 ? 3 : 3 * d, "b")),
                new Operation("lessTwiceLess", "a, b, c", "a - 2b - c"));
    }

    /** The methods that {@code FusedField} composes from those, unless they are generated too. */
    private static List<Operation> fused(int d) {
        return List.of(
                new Operation("twiceProduct", "a, b", "2ab"),
                new Operation("squareOfTwice", "a", "4aa"),
                new Operation("productMinus", "a, b, c, scratch", "ab - c"),
                new Operation("tangent", "a, b, scratch", d == -1 ? "3(a-b)(a+b)" : "3aa" + term(3 * d, "bb")),
                new Operation("nextX", "a, b, c, scratch", "aa - 2b - c"),
                new Operation("doubledY", "a, b, c, e, scratch", "2a(b-c) - ee"),
                new Operation("addedY", "a, b, c, e, f, scratch", "2a(b-c) - 2ef"));
    }

    private static String term(int coefficient, String factors) {
        return coefficient == 0 ? "" : (coefficient < 0 ? " - " : " + ") + Math.abs(coefficient) + factors;
    }

    List<Term> terms() {
        List<Term> terms = new ArrayList<>();
        for (MatchResult match : TERM.matcher(polynomial).results().toList()) {
            BigInteger size = match.group(2).isEmpty() ? BigInteger.ONE : new BigInteger(match.group(2));
            List<String> factors =
                    match.group(4) == null ? List.of(match.group(3)) : List.of(match.group(3), match.group(4));
            terms.add(new Term("-".equals(match.group(1)) ? size.negate() : size, factors));
        }
        return terms;
    }

    List<String> arrays() {
        return List.of(("out, " + parameters).split(", "));
    }

    String signature() {
        return name + "(long[] " + String.join(", long[] ", arrays()) + ")";
    }
}
