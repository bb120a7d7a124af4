package org.tercet.lanes;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.ref.WeakReference;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.tercet.curve.Curve;
import org.tercet.curve.Lanes;
import org.tercet.key.EcPrivateKey;

/** Plays a server's request thread that makes keys until the gate's thread starts, or long after it would have. */
final class SteadyUse {
    private static final InheritableThreadLocal<Object> REQUEST = new InheritableThreadLocal<>();
    private static final int MILLISECONDS_OF_USE = 3000;

    private SteadyUse() {}

    public static void main(String[] arguments) throws InterruptedException {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long before = threads.getTotalStartedThreadCount();
        WeakReference<Object> context = serveRequests();
        System.out.println(threads.getTotalStartedThreadCount() - before - 1 + " started");
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("tercet-lanes")) {
                System.gc();
                System.out.printf(
                        "daemon %s, group %s, priority %d, context %s%n",
                        thread.isDaemon(), thread.getThreadGroup().getName(), thread.getPriority(), context.get());
                thread.join(TimeUnit.MINUTES.toMillis(5));
                System.out.println("alive " + thread.isAlive());
            }
        }
        System.out.println(Lanes.status(Curve.defaultCurve()));
    }

    private static WeakReference<Object> serveRequests() throws InterruptedException {
        AtomicReference<WeakReference<Object>> context = new AtomicReference<>();
        Thread request = new Thread(new ThreadGroup("webapp"), () -> {
            // Made in here, since a thread that has been joined can hold on to its task a little longer.
            ClassLoader webapp = new ClassLoader() {};
            context.set(new WeakReference<>(webapp));
            REQUEST.set(webapp);
            Thread.currentThread().setContextClassLoader(webapp);
            ThreadMXBean threads = ManagementFactory.getThreadMXBean();
            long before = threads.getTotalStartedThreadCount();
            for (int i = 0; i < MILLISECONDS_OF_USE && threads.getTotalStartedThreadCount() == before; i++) {
                for (int key = 0; key < 5; key++) {
                    EcPrivateKey.generate(Curve.defaultCurve()).publicKey();
                }
                for (long start = System.nanoTime(); System.nanoTime() - start < 1_000_000; ) {
                    Thread.onSpinWait();
                }
            }
            REQUEST.remove();
            Thread.currentThread().setContextClassLoader(null);
        });
        request.setPriority(Thread.MIN_PRIORITY);
        request.start();
        request.join();
        return context.get();
    }
}
