/** Key files and curve files. Start at {@link org.tercet.format.KeyFiles} and {@link org.tercet.format.CurveFiles}. */
@NullMarked
package org.tercet.format;

import org.jspecify.annotations.NullMarked;
