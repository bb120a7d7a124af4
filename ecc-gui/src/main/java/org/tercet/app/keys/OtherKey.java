package org.tercet.app.keys;

/**
 * A key that stands in a file beside the one that is read.
 *
 * @param description a few words that name it
 */
record OtherKey(String description, Type type) {
    enum Type {
        EC,
        TYPE_25519,
        UNSUPPORTED
    }
}
