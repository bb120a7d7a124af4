package org.tercet.study.algorithm;

/**
 * A commutative group, as a scalar multiplication sees it. Every operation takes every element.
 *
 * @param <P> its immutable elements
 */
public interface Group<P> {
    P identity();

    P negate(P p);

    P add(P p, P q);

    P twice(P p);

    P thrice(P p);

    /** Called before the operations for each digit of the scalar. Only a trace uses it. */
    default void nextDigit(int base, int digit) {}
}
