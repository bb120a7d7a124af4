/** Benchmarks of levels, the pipeline and batches, against one thread and against a thread for each operation. */
@NullMarked
package org.tercet.bench.threads;

import org.jspecify.annotations.NullMarked;
