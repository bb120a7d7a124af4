package org.tercet.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The Java text of a straight-line method. It writes shared work once, drops what is unused, and gives no local to a
 * value that is used once. That matters: HotSpot never compiles a method of more than 8000 bytes.
 */
final class Listing {
    private static final Pattern LOCAL = Pattern.compile("\\b[ld]\\d+\\b");

    private final Map<String, String> namesByExpression = new LinkedHashMap<>();
    private final List<String> stores = new ArrayList<>();
    private final Set<String> fenced = new HashSet<>();
    private final Map<Integer, Fence> fencesAfter = new HashMap<>();

    /** Returns the name of an expression of type long or double. */
    String name(String type, String expression) {
        return namesByExpression.computeIfAbsent(
                expression, unnamed -> type.substring(0, 1) + namesByExpression.size());
    }

    /** Puts a fence after the steps so far, and gives these values locals that stand before it. */
    void fence(Fence fence, String... names) {
        fenced.addAll(List.of(names));
        fencesAfter.put(namesByExpression.size() - 1, fence);
    }

    /** Stores come after everything else, so a destination may be an operand. */
    void store(String target, String name) {
        stores.add(target + " = " + name);
    }

    @Override
    public String toString() {
        List<Map.Entry<String, String>> steps = List.copyOf(namesByExpression.entrySet());
        Map<String, Integer> uses = new HashMap<>();
        stores.forEach(store -> count(store, 2, uses));
        fenced.forEach(name -> count(name, 2, uses));
        for (int i = steps.size() - 1; i >= 0; i--) {
            if (uses.containsKey(steps.get(i).getValue())) {
                count(steps.get(i).getKey(), 1, uses);
            }
        }

        StringBuilder text = new StringBuilder();
        Map<String, String> inlined = new HashMap<>();
        for (int i = 0; i < steps.size(); i++) {
            Map.Entry<String, String> step = steps.get(i);
            String name = step.getValue();
            String expression = LOCAL.matcher(step.getKey())
                    .replaceAll(local -> inlined.getOrDefault(local.group(), local.group()));
            if (uses.getOrDefault(name, 0) > 1) {
                text.append(
                        "        %s %s = %s;\n".formatted(name.startsWith("l") ? "long" : "double", name, expression));
            } else {
                inlined.put(name, "(" + expression + ")");
            }
            text.append(fencesAfter.getOrDefault(i, Fence.NONE).text(i));
        }
        stores.forEach(store -> text.append("        ").append(store).append(";\n"));
        return text.toString();
    }

    private static void count(String expression, int weight, Map<String, Integer> uses) {
        LOCAL.matcher(expression).results().forEach(local -> uses.merge(local.group(), weight, Integer::sum));
    }
}
