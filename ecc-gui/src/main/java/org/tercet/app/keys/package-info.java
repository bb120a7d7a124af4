/** Every key file that the application takes: the library's forms, JWK and OpenSSH. */
@NullMarked
package org.tercet.app.keys;

import org.jspecify.annotations.NullMarked;
