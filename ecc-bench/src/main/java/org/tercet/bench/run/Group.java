package org.tercet.bench.run;

/** Rows that share a JVM and take turns in it. Only rows of one group can be compared. */
public enum Group {
    /** The main paper's headline. Threads gain more in one JVM than in the next, so it gets the most JVMs. */
    THREADS("levels on threads"),
    BIG_INTEGER("the BigInteger engine"),
    LANES("the lanes"),
    PEERS("the peers"),
    RSA("RSA"),
    NUMBER_TYPES("number types"),
    COLD_START("fresh JVMs");

    final String title;

    Group(String title) {
        this.title = title;
    }
}
