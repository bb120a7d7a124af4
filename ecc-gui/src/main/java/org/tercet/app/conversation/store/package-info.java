/** Conversations on the disk, as docs/formats.md describes them. Every call here may wait for the disk. */
@NullMarked
package org.tercet.app.conversation.store;

import org.jspecify.annotations.NullMarked;
