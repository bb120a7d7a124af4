/** Arithmetic modulo a prime, on limbs in constant time and on BigInteger for study. */
@NullMarked
package org.tercet.field;

import org.jspecify.annotations.NullMarked;
