/** Encryption and signing of files, shared by the commands and the window. */
@NullMarked
package org.tercet.app.files;

import org.jspecify.annotations.NullMarked;
