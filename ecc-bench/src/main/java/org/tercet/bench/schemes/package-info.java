/** Benchmarks of whole schemes against RSA and symmetric ciphers. */
@NullMarked
package org.tercet.bench.schemes;

import org.jspecify.annotations.NullMarked;
