package org.tercet.app.link;

/** What became of a text. */
public enum Delivery {
    /** The peer has stored it or written it out. */
    DELIVERED,
    /** The connection ended without a receipt. It may have been shown; a resend will not show it twice. */
    UNCONFIRMED
}
