package org.tercet.study.algorithm;

import java.util.List;

/**
 * A point in the system of the {@link FormulaGroup} that made it. The identity has z = 0.
 *
 * @param coordinates X, Y, Z and, in extended coordinates, Z²
 * @param affine whether z is known to be one, which makes adding this point cheaper
 * @param <E> the number type
 */
public record RawPoint<E>(List<E> coordinates, boolean affine) {
    public E x() {
        return coordinates.get(0);
    }

    public E y() {
        return coordinates.get(1);
    }

    public E z() {
        return coordinates.get(2);
    }
}
