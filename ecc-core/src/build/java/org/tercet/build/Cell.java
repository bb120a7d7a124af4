package org.tercet.build;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What one lane does in one row of a {@link Formula}: name = left·right + rest. A missing part has no terms. */
record Cell(String name, List<Term> left, List<Term> right, List<Term> rest) {
    private static final String IDLE = "-";
    private static final String FACTOR = "(\\w+|\\([^()*]+\\))";
    private static final Pattern CELL = Pattern.compile("(\\w+|-)(?:=(?:" + FACTOR + "\\*" + FACTOR + ")?([-+\\w]*))?");
    private static final Pattern TERM = Pattern.compile("([-+]?)(?=\\w)(\\d*)(\\w*)");

    /** A multiple of an earlier value, or a constant if the name is empty. */
    record Term(int coefficient, String name) {}

    static Cell parse(String text) {
        Matcher cell = CELL.matcher(text.replace(" ", ""));
        if (!cell.matches()) {
            throw new IllegalArgumentException("This is no cell of a formula: " + text);
        }
        return new Cell(cell.group(1), terms(cell.group(2)), terms(cell.group(3)), terms(cell.group(4)));
    }

    boolean isIdle() {
        return name.equals(IDLE);
    }

    boolean isProduct() {
        return !left.isEmpty();
    }

    private static List<Term> terms(String sum) {
        return TERM.matcher(sum == null ? "" : sum)
                .results()
                .map(term -> new Term(
                        Integer.parseInt(term.group(1) + (term.group(2).isEmpty() ? "1" : term.group(2))),
                        term.group(3)))
                .toList();
    }
}
