/** What all benchmarks share. */
@NullMarked
package org.tercet.bench;

import org.jspecify.annotations.NullMarked;
