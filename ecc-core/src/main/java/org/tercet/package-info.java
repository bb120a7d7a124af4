/** What every layer shares: the exceptions and the curve forms. */
@NullMarked
package org.tercet;

import org.jspecify.annotations.NullMarked;
