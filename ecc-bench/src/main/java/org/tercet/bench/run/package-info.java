/** Runs JMH benchmarks in interleaved rounds and keeps their samples. */
@NullMarked
package org.tercet.bench.run;

import org.jspecify.annotations.NullMarked;
