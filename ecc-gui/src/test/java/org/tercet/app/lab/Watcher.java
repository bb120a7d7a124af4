package org.tercet.app.lab;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tercet.app.io.Progress;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;

/** Stands where the window would: it collects the stages, and can press Cancel. */
public final class Watcher implements Consumer<Stage>, Progress {
    public static final EngineChoice PLAIN =
            new EngineChoice(Coordinates.JACOBIAN, Algorithm.NAF, Threading.SEQUENTIAL, 1);

    private final List<Stage> stages = new CopyOnWriteArrayList<>();
    public volatile boolean cancelled;

    @Override
    public void accept(Stage stage) {
        stages.add(stage);
    }

    @Override
    public void update(long done, long total) {}

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    public List<String> titles() {
        return stages.stream().map(Stage::title).toList();
    }

    public List<String> values(String title, String... names) {
        return Stream.of(names).map(name -> value(title, name)).toList();
    }

    public String value(String title, String name) {
        return stages.stream()
                .filter(stage -> stage.title().equals(title))
                .flatMap(stage -> stage.values().stream())
                .filter(value -> value.name().equals(name))
                .findFirst()
                .orElseThrow()
                .text();
    }
}
