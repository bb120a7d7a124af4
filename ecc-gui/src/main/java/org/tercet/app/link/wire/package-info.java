/** The bytes of the link: the hello, the handshake over a socket, and the frames that follow. */
@NullMarked
package org.tercet.app.link.wire;

import org.jspecify.annotations.NullMarked;
