package org.tercet.app.cli;

import java.io.IOException;

/** The person at the keyboard, if there is one. */
interface Terminal {
    /** For scripts and pipes: nobody to ask and nothing to animate. */
    Terminal NONE = new Terminal() {
        @Override
        public boolean isAttachedTo(Stream stream) {
            return false;
        }

        @Override
        public boolean canAsk() {
            return false;
        }

        @Override
        public char[] ask(String prompt, boolean secret) throws IOException {
            throw new IOException("There is no terminal to ask on.");
        }
    };

    /** The standard streams, in the order of their descriptors. */
    enum Stream {
        INPUT,
        OUTPUT,
        ERROR
    }

    boolean isAttachedTo(Stream stream);

    boolean canAsk();

    /** Reads one line, without echo if it is secret. */
    char[] ask(String prompt, boolean secret) throws IOException;
}
