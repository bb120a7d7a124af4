package org.tercet.app.lab;

/** What an experiment does with its text. */
public enum LabScheme {
    ELGAMAL,
    ECIES,
    ECDSA;

    public String title() {
        return this == ELGAMAL ? "ElGamal" : name();
    }

    /** Whether the receiver's key is used, and not the sender's. */
    public boolean encrypts() {
        return this != ECDSA;
    }
}
