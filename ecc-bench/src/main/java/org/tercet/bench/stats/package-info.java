/** Confidence intervals and the verdicts drawn from them. */
@NullMarked
package org.tercet.bench.stats;

import org.jspecify.annotations.NullMarked;
