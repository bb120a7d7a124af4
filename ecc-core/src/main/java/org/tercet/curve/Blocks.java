package org.tercet.curve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;

/** Works through long lists a block at a time, so that working memory does not grow with them. */
final class Blocks {
    private static final int SIZE = 256;

    private Blocks() {}

    /** The work gets the number of items to take next, and returns as many results. */
    static <R> List<R> map(int size, IntFunction<List<R>> work) {
        List<R> results = new ArrayList<>(size);
        while (results.size() < size) {
            results.addAll(work.apply(Math.min(SIZE, size - results.size())));
        }
        return Collections.unmodifiableList(results);
    }

    static <T> List<T> take(Iterator<T> items, int count) {
        List<T> block = new ArrayList<>(count);
        while (block.size() < count) {
            block.add(items.next());
        }
        return block;
    }
}
