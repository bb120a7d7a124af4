package org.tercet.app.lab;

/** How one multiplication is spread over threads. */
public enum Threading {
    SEQUENTIAL("Sequential"),
    LEVELS("Parallel levels"),
    PIPELINE("Pipeline");

    private final String title;

    Threading(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
