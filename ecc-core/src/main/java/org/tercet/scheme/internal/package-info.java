/** Keyed functions built on the JDK's hashes. Not exported. */
@NullMarked
package org.tercet.scheme.internal;

import org.jspecify.annotations.NullMarked;
