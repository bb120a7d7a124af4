/** The {@code ecc} commands: thin faces on the headless services. */
@NullMarked
package org.tercet.app.cli;

import org.jspecify.annotations.NullMarked;
