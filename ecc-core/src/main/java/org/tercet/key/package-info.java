/** Immutable, validated keys. */
@NullMarked
package org.tercet.key;

import org.jspecify.annotations.NullMarked;
