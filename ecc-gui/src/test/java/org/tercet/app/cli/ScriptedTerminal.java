package org.tercet.app.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A terminal on all three streams, at which the given lines are typed. */
final class ScriptedTerminal implements Terminal {
    final List<String> secretPrompts = new ArrayList<>();

    private final Deque<String> answers;

    ScriptedTerminal(String... answers) {
        this.answers = new ArrayDeque<>(List.of(answers));
    }

    @Override
    public boolean isAttachedTo(Stream stream) {
        return true;
    }

    @Override
    public boolean canAsk() {
        return true;
    }

    @Override
    public char[] ask(String prompt, boolean secret) {
        if (secret) {
            secretPrompts.add(prompt);
        }
        return answers.removeFirst().toCharArray();
    }
}
