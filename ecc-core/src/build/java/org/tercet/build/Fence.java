package org.tercet.build;

/**
 * Ends a basic block after a column, by a test of the destination's length that never holds. In one long block the JIT
 * starts every product at once and spills them, which costs up to a quarter of the time.
 */
enum Fence {
    NONE(""),
    /** Since JDK 20 the JIT sees that a throw needs no local, and may move work past it. */
    LOOSE("throw new IllegalArgumentException();"),
    /** A call might return, so everything before it stays there. */
    FIRM("refuseLength();");

    private final String refusal;

    Fence(String refusal) {
        this.refusal = refusal;
    }

    /** What measured fastest, on JDK 17 and on 25. */
    static Fence after(int column, Layout.Reduction reduction) {
        return switch (reduction) {
            case WRAP -> FIRM;
            case FOLD -> LOOSE;
            case MONTGOMERY -> column % 2 == 0 ? FIRM : NONE;
        };
    }

    /** The lengths are far apart, or the JIT would merge the tests. */
    String text(int step) {
        return this == NONE ? "" : "        if (out.length == %d) %s\n".formatted(100 + 2 * step, refusal);
    }
}
