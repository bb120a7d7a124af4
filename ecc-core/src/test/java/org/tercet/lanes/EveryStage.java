package org.tercet.lanes;

import java.io.File;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Calls each stage of the generated classes in a folder often enough for C1 to compile it, and prints their number. */
final class EveryStage {
    private EveryStage() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        int stages = 0;
        for (String file : new File(arguments[0]).list((folder, name) -> name.endsWith("Lanes.class"))) {
            Class<?> lanes = Class.forName("org.tercet.tuned.field." + file.replace(".class", ""));
            for (Method stage : lanes.getDeclaredMethods()) {
                if (Modifier.isStatic(stage.getModifiers())) {
                    Object[] zeros = Arrays.stream(stage.getParameterTypes())
                            .map(EveryStage::zero)
                            .toArray();
                    stage.setAccessible(true);
                    for (int i = 0; i < 300; i++) {
                        stage.invoke(null, zeros);
                    }
                    stages++;
                }
            }
        }
        System.out.println(stages + " stages");
    }

    private static Object zero(Class<?> type) {
        return type == long[].class ? new long[2000] : type == double[].class ? new double[2000] : 0L;
    }
}
