package org.tercet.study;

/**
 * How many field operations something takes. Multiples by small integers are not counted.
 *
 * @param multiplications products of two different values (M)
 * @param squarings products of a value with itself (S)
 * @param inversions inversions (I)
 * @param constantMultiplications multiples by the curve's a, which are cheap when a is small
 * @param additions additions and subtractions
 */
public record FieldCounts(
        int multiplications, int squarings, int inversions, int constantMultiplications, int additions) {

    /** Returns the multiplications and squarings together. */
    public int products() {
        return multiplications + squarings;
    }

    /** Returns the costly operations in the usual notation, such as {@code 6M + 6S} or {@code 1I + 2M + 2S}. */
    @Override
    public String toString() {
        return (inversions == 0 ? "" : inversions + "I + ") + multiplications + "M + " + squarings + "S";
    }
}
