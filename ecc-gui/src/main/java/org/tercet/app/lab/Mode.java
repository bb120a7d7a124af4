package org.tercet.app.lab;

import java.util.List;

/** The choices under Scheme. */
public enum Mode {
    ELGAMAL("ElGamal", "Textbook ElGamal, for study only: anyone can alter its ciphertext unnoticed."),
    ELGAMAL_BY_CHARACTER(
            "ElGamal, by character", "As in the paper. Choose k to see its flaw: equal letters get equal ciphertext."),
    ELGAMAL_ON_A_POINT("ElGamal, on a point", "The curve is too small to encode text, so the message is a point."),
    ECIES("ECIES", "Hybrid encryption, with a tag that shows any change."),
    ECDSA("ECDSA", "A signature: it proves who wrote the text, and hides nothing."),
    ECDSA_ON_A_HASH("ECDSA, on a hash", "As in a textbook's exercise, the hash is given as a number."),
    ECDH("ECDH", "Key agreement: A and B exchange public keys, and compute the same point.");

    private final String title;
    private final String explanation;

    Mode(String title, String explanation) {
        this.title = title;
        this.explanation = explanation;
    }

    public static List<Mode> on(LabCurve curve) {
        return curve.small().isPresent()
                ? List.of(ELGAMAL_ON_A_POINT, ECIES, ECDSA, ECDSA_ON_A_HASH, ECDH)
                : List.of(ELGAMAL, ELGAMAL_BY_CHARACTER, ECIES, ECDSA, ECDSA_ON_A_HASH, ECDH);
    }

    public String title() {
        return title;
    }

    public String explanation() {
        return explanation;
    }

    /** Only a text can be taken across the link. */
    public boolean takesText() {
        return this != ELGAMAL_ON_A_POINT && this != ECDSA_ON_A_HASH && this != ECDH;
    }
}
