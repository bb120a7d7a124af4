/** The scheduler, the helper threads and the work that they share. Not part of the API. */
@NullMarked
package org.tercet.parallel.internal;

import org.jspecify.annotations.NullMarked;
