/** The window: its frame, its navigation and the unlocking of the identity. */
@NullMarked
package org.tercet.app.ui;

import org.jspecify.annotations.NullMarked;
