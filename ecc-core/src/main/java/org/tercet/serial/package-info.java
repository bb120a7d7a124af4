/** What the serialized forms of curves, keys, schemes and age's recipients share. */
@NullMarked
package org.tercet.serial;

import org.jspecify.annotations.NullMarked;
