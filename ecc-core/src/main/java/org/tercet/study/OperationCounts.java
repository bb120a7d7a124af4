package org.tercet.study;

/**
 * What one scalar multiplication took. Operations on the identity are free, and are not counted.
 *
 * @param doublings point doublings
 * @param triplings point triplings
 * @param additions point additions and subtractions
 * @param field the field operations of their formulas, and of the way back to affine coordinates
 */
public record OperationCounts(int doublings, int triplings, int additions, FieldCounts field) {}
