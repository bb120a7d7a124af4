package org.tercet.app.lab;

/** What an experiment does with its text. */
public enum LabScheme {
    ELGAMAL("ElGamal"),
    ECIES("ECIES"),
    ECDSA("ECDSA");

    private final String title;

    LabScheme(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Whether the receiver's key is used, and not the sender's. */
    public boolean encrypts() {
        return this != ECDSA;
    }
}
