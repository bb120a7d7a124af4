package org.tercet.build;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A method to generate, and the polynomial that it computes with a single reduction, such as {@code 2a(b-c) - dd}. */
record Operation(String name, String polynomial) {
    private static final String FACTOR = "([a-z]|\\([a-z][+-][a-z]\\))";
    private static final Pattern TERM = Pattern.compile("(?:^| ([+-]) )(\\d*)" + FACTOR + FACTOR + "?");

    /** A coefficient times one or two factors. A factor is an operand, or the sum or difference of two. */
    record Term(BigInteger coefficient, List<String> factors) {}

    /** The methods of {@code FusedField}, for a curve y² = x³ + 3d·x + b. */
    static List<Operation> all(int d) {
        String tangent = switch (d) {
            case -1 -> "3(a-b)(a+b)";
            case 0 -> "3aa";
            default -> "3aa " + (d < 0 ? "- " : "+ ") + 3 * Math.abs(d) + "bb";
        };
        return List.of(
                new Operation("add", "a + b"),
                new Operation("subtract", "a - b"),
                new Operation("multiply", "ab"),
                new Operation("square", "aa"),
                new Operation("twiceProduct", "2ab"),
                new Operation("squareOfTwice", "4aa"),
                new Operation("productMinus", "ab - c"),
                new Operation("tangent", tangent),
                new Operation("nextX", "aa - 2b - c"),
                new Operation("doubledY", "2a(b-c) - dd"),
                new Operation("addedY", "2a(b-c) - 2de"));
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

    /** The operands that the polynomial reads, in order. */
    List<String> operands() {
        return polynomial
                .chars()
                .filter(Character::isLetter)
                .distinct()
                .sorted()
                .mapToObj(Character::toString)
                .toList();
    }

    /** The tangent keeps its second parameter on a curve where d = 0. */
    List<String> parameters() {
        return name.equals("tangent") ? List.of("a", "b") : operands();
    }
}
