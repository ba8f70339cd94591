package dev.phalanx.bench.report;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Decides what is launched when on one JVM. In each round every entry gets a launch, so that drift falls on all alike.
 * An entry that several workloads have is launched once a round, and those workloads go through their rounds together.
 * To save time, only the {@linkplain Outcome#contenders contenders} go on to the next round.
 */
public final class Rounds {
    private final List<Workload> workloads;
    private final Jvm jvm;
    private final Meter meter;
    private final int rounds;
    private final PrintWriter progress;
    private final Set<Workload> played = new HashSet<>();

    // By entries that are unnamed, as two workloads may name the same one differently.
    private final Map<Entry, List<Launch>> launches = new HashMap<>();
    private final Map<Entry, Meter.Failure> failures = new HashMap<>();

    private record Turn(Workload workload, Entry entry) {}

    public Rounds(List<Workload> workloads, Jvm jvm, Meter meter, int rounds, PrintWriter progress) {
        this.workloads = workloads;
        this.jvm = jvm;
        this.meter = meter;
        this.rounds = rounds;
        this.progress = progress;
    }

    /** How an entry's figure comes about, in words. */
    public static String method(Meter meter, int rounds) {
        return (rounds == 1 ? "one JVM launch" : "median (and range) of up to " + rounds + " JVM launches") + "; "
                + meter.method();
    }

    /** Measures one of the workloads, unless that was done with another. Throws the failure of any of its entries. */
    public Outcome outcomeOf(Workload workload) {
        if (!played.contains(workload)) {
            play(linkedTo(workload));
        }
        Meter.Failure failure = failureOf(workload);
        if (failure != null) {
            throw failure;
        }
        return soFar(workload);
    }

    /** The workload, and all that share an entry with it or with one of those. */
    private List<Workload> linkedTo(Workload first) {
        List<Workload> group = new ArrayList<>(List.of(first));
        for (int i = 0; i < group.size(); i++) {
            Set<Entry> entries = unnamed(group.get(i).entries());
            workloads.stream()
                    .filter(other -> !group.contains(other) && !Collections.disjoint(entries, unnamed(other.entries())))
                    .forEachOrdered(group::add);
        }
        return group;
    }

    private void play(List<Workload> group) {
        played.addAll(group);
        List<Turn> turns = turnsOf(group);
        for (int round = 1; round <= rounds; round++) {
            for (Turn turn : turns) {
                Entry entry = turn.entry.unnamed();
                if (launchesOf(entry).size() < round && failureOf(turn.workload) == null) {
                    launch(turn, round);
                }
            }
            Set<Entry> contenders = unnamed(group.stream()
                    .filter(workload -> failureOf(workload) == null)
                    .flatMap(workload -> soFar(workload).contenders().stream())
                    .toList());
            // One that has left never comes back, or its launches would be paired with those of other rounds.
            turns = turns.stream()
                    .filter(turn -> contenders.contains(turn.entry.unnamed()))
                    .toList();
        }
    }

    /** Those who do the same job follow each other, whichever workload they are in. */
    private static List<Turn> turnsOf(List<Workload> group) {
        Map<Heat, List<Turn>> byJob = group.stream()
                .flatMap(workload -> workload.entries().stream().map(entry -> new Turn(workload, entry)))
                .collect(Collectors.groupingBy(
                        turn -> turn.entry.unnamed().heat(), LinkedHashMap::new, Collectors.toList()));
        return byJob.values().stream().flatMap(List::stream).toList();
    }

    private void launch(Turn turn, int round) {
        progress.printf(
                Locale.ROOT,
                "%s on %s, round %d of %d: %s, %,d%n",
                turn.workload.name(),
                jvm.name(),
                round,
                rounds,
                turn.entry.label(),
                turn.entry.entities());
        try {
            launchesOf(turn.entry.unnamed()).add(meter.launch(jvm, turn.workload, turn.entry));
        } catch (Meter.Failure failure) {
            failures.put(turn.entry.unnamed(), failure);
        }
    }

    private Meter.@Nullable Failure failureOf(Workload workload) {
        return workload.entries().stream()
                .map(entry -> failures.get(entry.unnamed()))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private Outcome soFar(Workload workload) {
        Map<Entry, Measurement> results = new LinkedHashMap<>();
        workload.entries().forEach(entry -> results.put(entry, Measurement.of(launchesOf(entry.unnamed()))));
        return new Outcome(workload, results);
    }

    private List<Launch> launchesOf(Entry entry) {
        return launches.computeIfAbsent(entry, key -> new ArrayList<>());
    }

    private static Set<Entry> unnamed(List<Entry> entries) {
        return entries.stream().map(Entry::unnamed).collect(Collectors.toSet());
    }
}
