/** The entry point of the {@code ecc} application. */
@NullMarked
package org.tercet.app;

import org.jspecify.annotations.NullMarked;
