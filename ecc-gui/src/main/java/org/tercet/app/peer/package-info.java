/** Listening, dialling, trust and pairing codes, for the commands and the window alike. */
@NullMarked
package org.tercet.app.peer;

import org.jspecify.annotations.NullMarked;
