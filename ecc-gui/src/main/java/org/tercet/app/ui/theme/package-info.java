/** The light and dark looks, their colours and icons, and the guard that keeps all text plain. */
@NullMarked
package org.tercet.app.ui.theme;

import org.jspecify.annotations.NullMarked;
