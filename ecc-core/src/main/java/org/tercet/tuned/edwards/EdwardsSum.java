package org.tercet.tuned.edwards;

/** A mutable point that doubles and adds, on the scalar code or on levels. */
interface EdwardsSum {
    void twice();

    void add(Addend other);

    void subtract(Addend other);

    boolean isIdentity();
}
