/** Files that appear whole or not at all, and text that is safe to show. */
@NullMarked
package org.tercet.app.io;

import org.jspecify.annotations.NullMarked;
