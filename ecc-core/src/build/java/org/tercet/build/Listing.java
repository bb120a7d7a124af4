package org.tercet.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The steps of a straight-line method, for either back end. It keeps shared work once, and drops what is unused. */
final class Listing {
    /** Stores come after everything else, so a destination may be an operand. */
    record Store(String array, int limb, String name) {}

    private final Map<List<Object>, Step> steps = new LinkedHashMap<>();
    private final List<Store> stores = new ArrayList<>();
    private final Set<String> fenced = new HashSet<>();
    private final Map<Integer, Fence> fencesAfter = new HashMap<>();
    private final List<Integer> stageEnds = new ArrayList<>();

    /** Returns the name of a step whose type is long or double. */
    String name(String type, Step.Kind kind, String... operands) {
        return steps.computeIfAbsent(
                        List.of(kind, List.of(operands)),
                        unnamed -> new Step(type.substring(0, 1) + steps.size(), kind, List.of(operands)))
                .name();
    }

    /** Puts a fence after the steps so far, and gives these values locals that stand before it. */
    void fence(Fence fence, String... names) {
        fenced.addAll(List.of(names));
        fencesAfter.put(steps.size() - 1, fence);
    }

    /** Keeps the steps so far and the later ones in separate methods of vector code. */
    void endStage() {
        stageEnds.add(steps.size());
    }

    /** How many stages were ended before this step. */
    long stageOf(Step step) {
        int number = Integer.parseInt(step.name().substring(1));
        return stageEnds.stream().filter(end -> end <= number).count();
    }

    void store(String array, int limb, String name) {
        stores.add(new Store(array, limb, name));
    }

    List<Store> stores() {
        return stores;
    }

    List<Step> usedSteps() {
        Map<String, Integer> uses = uses();
        return steps.values().stream()
                .filter(step -> uses.containsKey(step.name()))
                .toList();
    }

    /** Gives no local to a value that is used once, since HotSpot never compiles a method of more than 8000 bytes. */
    String scalarText() {
        Map<String, Integer> uses = uses();
        StringBuilder text = new StringBuilder();
        Map<String, String> inlined = new HashMap<>();
        int number = 0;
        for (Step step : steps.values()) {
            String expression = step.kind()
                    .scalarText
                    .formatted(step.operands().stream()
                            .map(operand -> inlined.getOrDefault(operand, operand))
                            .toArray());
            if (uses.getOrDefault(step.name(), 0) > 1) {
                text.append("        %s %s = %s;\n"
                        .formatted(step.isDouble() ? "double" : "long", step.name(), expression));
            } else {
                inlined.put(step.name(), "(" + expression + ")");
            }
            text.append(fencesAfter.getOrDefault(number, Fence.NONE).text(number));
            number++;
        }
        stores.forEach(
                store -> text.append("        %s[%d] = %s;\n".formatted(store.array(), store.limb(), store.name())));
        return text.toString();
    }

    /** A stored or fenced value counts twice, so that it gets a local. */
    private Map<String, Integer> uses() {
        Map<String, Integer> uses = new HashMap<>();
        stores.forEach(store -> uses.merge(store.name(), 2, Integer::sum));
        fenced.forEach(name -> uses.merge(name, 2, Integer::sum));
        List<Step> all = List.copyOf(steps.values());
        for (int i = all.size() - 1; i >= 0; i--) {
            if (uses.containsKey(all.get(i).name())) {
                all.get(i).inputs().forEach(input -> uses.merge(input, 1, Integer::sum));
            }
        }
        return uses;
    }
}
