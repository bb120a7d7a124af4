/** Benchmarks of Tercet against other providers. */
@NullMarked
package org.tercet.bench.peers;

import org.jspecify.annotations.NullMarked;
