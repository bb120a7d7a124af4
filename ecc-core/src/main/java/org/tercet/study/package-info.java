/**
 * The BigInteger engine, for comparing curve forms, coordinates and algorithms.
 *
 * <p>Everything here is <b>variable-time</b>: running time reveals the scalar. Use {@link
 * org.tercet.curve.Multiplier#tuned()} for real keys.
 */
@NullMarked
package org.tercet.study;

import org.jspecify.annotations.NullMarked;
