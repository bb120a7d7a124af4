package org.tercet.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Inputs taken in turn, so that neither a cache nor the branch predictor learns one of them. For one thread. */
public final class Rotation<T> {
    /** Four times the slots of Tercet's key cache, so that no key in rotation earns a table. */
    public static final int SIZE = 128;

    private final List<T> items = new ArrayList<>();
    private int position;

    public Rotation(Callable<T> factory) throws Exception {
        while (items.size() < SIZE) {
            items.add(factory.call());
        }
    }

    public Rotation(List<T> ready) {
        items.addAll(ready);
    }

    public T next() {
        position = (position + 1) % items.size();
        return items.get(position);
    }
}
