/** Benchmarks of choices inside a scalar multiplication. */
@NullMarked
package org.tercet.bench.engine;

import org.jspecify.annotations.NullMarked;
