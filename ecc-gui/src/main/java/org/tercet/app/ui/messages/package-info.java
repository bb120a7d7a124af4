/** The Messages view: conversations and files over the link. */
@NullMarked
package org.tercet.app.ui.messages;

import org.jspecify.annotations.NullMarked;
