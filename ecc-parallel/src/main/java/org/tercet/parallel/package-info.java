/**
 * Three ways to use several cores. {@link org.tercet.parallel.Batch} spreads whole operations, and is the one for real
 * keys. {@link org.tercet.parallel.LevelExecutor} and {@link org.tercet.parallel.Pipeline} split a single variable-time
 * multiplication, which {@link org.tercet.parallel.Schedule} and {@link org.tercet.parallel.Amdahl} describe.
 */
@NullMarked
package org.tercet.parallel;

import org.jspecify.annotations.NullMarked;
