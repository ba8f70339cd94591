package dev.phalanx.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The rules for one button, written as plainly as can be: every receiver keeps the presses that it was given. */
final class EdgeModel {
    record Press(InputSource source, Control control) {}

    /** The edges that one state has yet to show. */
    static final class Edges {
        int presses;
        boolean released;

        /** Down by a press in a pause, which no step has shown. */
        boolean unseen;
    }

    static final class Player {
        final List<Control> bound;
        final Set<Press> held = new HashSet<>();
        final float distance;
        InputReceiver settings;
        Edges frame = new Edges();
        Edges step = new Edges();

        Player(InputReceiver settings, List<Control> bound, float distance) {
            this.settings = settings;
            this.bound = bound;
            this.distance = distance;
        }

        String show(boolean inStep) {
            Edges edges = inStep ? step : frame;
            step = inStep ? new Edges() : step;
            frame = inStep ? frame : new Edges();
            return "P".repeat(Math.min(15, edges.presses))
                    + (edges.presses > 0 || !held.isEmpty() ? "H" : "")
                    + (edges.released ? "R" : "");
        }

        void give(Press press, boolean paused) {
            if (held.isEmpty()) {
                frame.presses++;
                step.presses += paused ? 0 : 1;
                step.unseen = paused;
            }
            held.add(press);
        }

        void take(Predicate<Press> which) {
            if (held.removeIf(which) && held.isEmpty()) {
                frame.released = true;
                step.released |= !step.unseen;
            }
        }

        boolean hears(InputSource source) {
            return settings.enabled() && settings.sources().contains(source);
        }
    }

    final Map<Long, Player> players = new TreeMap<>();
    final List<Long> captures = new ArrayList<>();
    final List<Consumer<Boolean>> waiting = new ArrayList<>();

    private final Set<Press> down = new HashSet<>();

    void takeIn(boolean paused) {
        captures.removeIf(
                id -> !players.containsKey(id) || !players.get(id).settings.enabled());
        players.values().forEach(player -> player.take(press -> !mayHear(player, press.source())));
        waiting.forEach(event -> event.accept(paused));
        waiting.clear();
    }

    void press(Press press, boolean paused) {
        if (down.add(press)) {
            List<Player> candidates = players.values().stream()
                    .filter(player -> player.bound.contains(press.control())
                            && mayHear(player, press.source())
                            && player.distance <= player.settings.activationDistance())
                    .toList();
            candidates.stream()
                    .filter(player -> player.settings.autoCapture())
                    .sorted(Comparator.<Player>comparingInt(player -> -player.settings.priority())
                            .thenComparing(player -> player.distance))
                    .findFirst()
                    .map(List::of)
                    .orElse(candidates)
                    .forEach(player -> player.give(press, paused));
        }
    }

    void release(Predicate<Press> which) {
        down.removeIf(which);
        players.values().forEach(player -> player.take(which));
    }

    private boolean mayHear(Player player, InputSource source) {
        Player captor = captures.stream()
                .map(players::get)
                .filter(each -> each.hears(source))
                .reduce(player, (older, newer) -> newer);
        return player.hears(source) && captor == player;
    }
}
