/** The entry points of benchmarks.jar. */
@NullMarked
package org.tercet.bench.cli;

import org.jspecify.annotations.NullMarked;
