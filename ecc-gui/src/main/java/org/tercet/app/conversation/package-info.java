/**
 * What has passed with each peer, what waits to be sent, and its way to the disk. There is no window here: all of it
 * belongs to the workspace's owner thread, and views follow it by {@link ConversationEvents}.
 */
@NullMarked
package org.tercet.app.conversation;

import org.jspecify.annotations.NullMarked;
