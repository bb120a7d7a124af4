/** Looks up keys, asks for their passphrases, and reads the JSON forms. Start at {@link org.tercet.app.keys.KeyFile}. */
@NullMarked
package org.tercet.app.keys;

import org.jspecify.annotations.NullMarked;
