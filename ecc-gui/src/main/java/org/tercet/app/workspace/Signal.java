package org.tercet.app.workspace;

import java.util.ArrayList;
import java.util.List;

/** Tells views that something they show has changed. */
public final class Signal {
    private final List<Runnable> listeners = new ArrayList<>();

    /** Runs the listener now, and after every change. */
    public void follow(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    public void fire() {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
