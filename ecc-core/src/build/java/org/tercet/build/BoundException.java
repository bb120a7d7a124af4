package org.tercet.build;

/** The proof of a bound failed, so the layout that was being tried cannot be used. */
final class BoundException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private BoundException(String claim) {
        super("cannot prove that " + claim);
    }

    static void prove(boolean holds, String claim) {
        if (!holds) {
            throw new BoundException(claim);
        }
    }
}
