package org.tercet.study;

/** An operation on points that has a formula. */
public enum PointOperation {
    /** 2P. */
    DOUBLE("double", "Doubling"),
    /** P + Q. */
    ADD("add", "Addition"),
    /** 3P. */
    TRIPLE("triple", "Tripling");

    private final String id;
    private final String title;

    PointOperation(String id, String title) {
        this.id = id;
        this.title = title;
    }

    /** Returns the word for this on a command line, such as {@code double}. */
    public String id() {
        return id;
    }

    /** Returns the name to show to people. */
    public String title() {
        return title;
    }
}
