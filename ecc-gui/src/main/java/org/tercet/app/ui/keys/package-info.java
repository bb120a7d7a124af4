/** The Keys view: the identity and the contacts. */
@NullMarked
package org.tercet.app.ui.keys;

import org.jspecify.annotations.NullMarked;
