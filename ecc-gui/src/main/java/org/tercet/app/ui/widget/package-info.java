/** Components and helpers that the views share. */
@NullMarked
package org.tercet.app.ui.widget;

import org.jspecify.annotations.NullMarked;
