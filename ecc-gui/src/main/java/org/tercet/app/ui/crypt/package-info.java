/** The views that encrypt, decrypt, sign and verify without a connection. */
@NullMarked
package org.tercet.app.ui.crypt;

import org.jspecify.annotations.NullMarked;
