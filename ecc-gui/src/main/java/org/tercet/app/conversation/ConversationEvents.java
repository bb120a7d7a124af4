package org.tercet.app.conversation;

/** What {@link Conversations} tells those who follow it, on its owner's thread. */
public interface ConversationEvents {
    /** A conversation has come or gone. */
    default void listChanged() {}

    /** A new entry, of either side. Those that are read from the disk are not reported so. */
    default void entryAdded(Conversation conversation, Entry entry) {
        conversationChanged(conversation);
    }

    /** An entry's state, the entries in memory, the unread count, the peer's status or the Lab's invitation. */
    default void conversationChanged(Conversation conversation) {}

    /** A status message that belongs to no open conversation. */
    default void notice(String message) {}
}
