package org.tercet.multiply;

/** Multiples of one point. */
public final class FixedBase {}
