/** Sending and receiving files and folders over a connection, and their drafts. */
@NullMarked
package org.tercet.app.link.transfer;

import org.jspecify.annotations.NullMarked;
