package org.tercet.app.lab;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tercet.app.io.Progress;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;

/** Times stages and reports them. As their multiplier, it counts the progress and stops the work when told to. */
public final class Recorder implements Multiplier, AutoCloseable {
    private final Engine engine;
    private final Consumer<Stage> onStage;
    private final Progress progress;
    private long expected = Progress.UNKNOWN;
    private long done;

    public Recorder(EngineChoice choice, Consumer<Stage> onStage, Progress progress) {
        this.engine = Engine.open(choice);
        this.onStage = onStage;
        this.progress = progress;
    }

    /** Says how many multiplications the next stage takes. */
    Recorder expecting(long multiplications) {
        expected = multiplications;
        done = 0;
        return this;
    }

    public <T> T stage(String title, String rule, Supplier<T> work, Function<T, List<Stage.Value>> values) {
        stopIfCancelled();
        long start = System.nanoTime();
        T result = work.get();
        long nanos = System.nanoTime() - start;
        onStage.accept(new Stage(title, rule, values.apply(result), nanos));
        expecting(Progress.UNKNOWN);
        progress.update(0, Progress.UNKNOWN);
        return result;
    }

    @Override
    public Point multiply(Point point, Scalar k) {
        stopIfCancelled();
        progress.update(done++, expected);
        return engine.multiplier().multiply(point, k);
    }

    private void stopIfCancelled() {
        if (progress.isCancelled()) {
            throw new CancellationException();
        }
    }

    @Override
    public void close() {
        engine.close();
    }
}
