/** The number types of Kultinov, Liu and Wang, for study, and their benchmarks. */
@NullMarked
package org.tercet.bench.numbers;

import org.jspecify.annotations.NullMarked;
