/** Curves, their points and scalars, and multiplication. */
@NullMarked
package org.tercet.curve;

import org.jspecify.annotations.NullMarked;
