package org.tercet.bench.schemes;

/** Keys of equal strength, as Saho and Ezin pair them, with a prime curve of Tercet's beside each. */
public enum Strength {
    BITS_80("secp160r1", "B-163", 1024, "SHA1"),
    BITS_112("P-224", "B-233", 2240, "SHA224"),
    BITS_128("P-256", "B-283", 3072, "SHA256"),
    BITS_192("P-384", "B-409", 7680, "SHA384"),
    BITS_256("P-521", "B-571", 15360, "SHA512");

    public final String primeCurve;
    public final String binaryCurve;
    public final int rsaBits;

    /** ECNR needs a digest that is shorter than the curve's order. */
    final String binaryEcnrHash;

    Strength(String primeCurve, String binaryCurve, int rsaBits, String binaryEcnrHash) {
        this.primeCurve = primeCurve;
        this.binaryCurve = binaryCurve;
        this.rsaBits = rsaBits;
        this.binaryEcnrHash = binaryEcnrHash;
    }

    public String title() {
        return name().substring("BITS_".length()) + " bits";
    }
}
