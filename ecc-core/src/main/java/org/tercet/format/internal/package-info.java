/** The readers of keys, which {@code age} and the application use too, through {@code FoundKeys}. Not part of the API. */
@NullMarked
package org.tercet.format.internal;

import org.jspecify.annotations.NullMarked;
