/** A fixed-against-random test for timing that depends on a secret. */
@NullMarked
package org.tercet.bench.timing;

import org.jspecify.annotations.NullMarked;
