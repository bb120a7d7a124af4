/** What the machine tells about itself: its make, power and temperature. */
@NullMarked
package org.tercet.bench.machine;

import org.jspecify.annotations.NullMarked;
