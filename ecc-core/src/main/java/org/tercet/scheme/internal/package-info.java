/** Keyed functions built on the JDK's hashes, and ECDSA's equations. Exported to the application alone. */
@NullMarked
package org.tercet.scheme.internal;

import org.jspecify.annotations.NullMarked;
