package dev.phalanx.bench.report;

import dev.phalanx.bench.ordinary.OrdinarySystem;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** Finds the workloads that a command line names. */
public final class Selection {
    private Selection() {}

    /**
     * Each workload once, in the order named; all for no name. {@code ordinary:bounce,spin} takes only those systems.
     *
     * @throws IllegalArgumentException if a name is unknown
     */
    public static List<Workload> of(List<String> names) {
        if (names.isEmpty()) {
            return Catalogue.ALL;
        }
        String prefix = OrdinaryWorkload.NAME + ":";
        Set<String> chosen = new LinkedHashSet<>();
        Set<OrdinarySystem> systems = EnumSet.noneOf(OrdinarySystem.class);
        for (String given : names) {
            String name = given.toLowerCase(Locale.ROOT);
            chosen.add(name.startsWith(prefix) ? OrdinaryWorkload.NAME : name);
            if (name.startsWith(prefix)) {
                Arrays.stream(name.substring(prefix.length()).split(",", -1))
                        .forEach(label -> systems.add(
                                find("system", label, List.of(OrdinarySystem.values()), OrdinarySystem::label)));
            } else if (name.equals(OrdinaryWorkload.NAME)) {
                Collections.addAll(systems, OrdinarySystem.values());
            }
        }
        return chosen.stream()
                .map(name -> name.equals(OrdinaryWorkload.NAME)
                        ? OrdinaryWorkload.of(systems)
                        : find("workload", name, Catalogue.ALL, Workload::name))
                .toList();
    }

    private static <T> T find(String kind, String name, List<T> all, Function<T, String> nameOf) {
        return all.stream()
                .filter(one -> nameOf.apply(one).equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no " + kind + " '" + name + "'; the " + kind
                        + "s are " + all.stream().map(nameOf).toList()));
    }
}
