package org.tercet.app.conversation;

/** What {@link Conversations} tells those who follow it, on its owner's thread. */
public interface ConversationEvents {
    /** The list has changed, or something that a conversation shows. */
    default void changed() {}

    /** A status message for the window as a whole. */
    default void notice(String message) {}
}
