package dev.phalanx.input;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import dev.phalanx.input.internal.binding.Action;
import dev.phalanx.input.internal.binding.ActionTable;
import dev.phalanx.input.internal.binding.ActionType;
import it.unimi.dsi.fastutil.objects.Object2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.ObjectLinkedOpenHashSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the receivers from a save the actions that the game has added to their sets since. */
final class SavedBindingsUpdater implements WorldListener {
    private static final int MOST_NAMES = 256;
    private static final int MOST_VARIANTS = 16;

    /**
     * By name, the actions of the set that the game has built last. A title screen loads a save before any world has
     * seen the hero's set. This is asked only about an action that would otherwise be rejected, so it changes no other
     * result.
     */
    private static final Object2ObjectLinkedOpenHashMap<String, List<Action>> DECLARED =
            new Object2ObjectLinkedOpenHashMap<>();

    private final World world;
    private final Mapper<InputReceiver> receivers;
    private final RefField<Bindings> bindings;

    /** By name, the different sets that the game has given this world's receivers, the latest last. */
    private final Map<String, ObjectLinkedOpenHashSet<ActionTable>> tablesSeen = new HashMap<>();

    private final Map<String, List<Action>> latestSeen = new HashMap<>();

    /** The receivers that have been asked for an action of a declared set. Parallel work may add to it. */
    private final Map<Long, List<Action>> due = new ConcurrentHashMap<>();

    SavedBindingsUpdater(World world) {
        this.world = world;
        receivers = world.mapper(InputReceiver.class);
        bindings = receivers.refField("bindings", Bindings.class);
        world.onAdd(InputReceiver.class, (entity, receiver) -> noteUsed(receiver.bindings()));
    }

    static synchronized void noteDeclared(Bindings set) {
        if (!set.loaded) {
            DECLARED.putAndMoveToLast(set.name(), set.all());
        }
        if (DECLARED.size() > MOST_NAMES) {
            DECLARED.removeFirst();
        }
    }

    /** A set that has the actions of one in use is no older than the game, and stays as it is. */
    @Override
    public void loaded() {
        due.clear();
        world.query(Aspect.all(InputReceiver.class)).forEach(row -> {
            Bindings set = bindings.get(row);
            List<Action> present = latestSeen.get(set.name());
            if (set.loaded
                    && present != null
                    && !Objects.requireNonNull(tablesSeen.get(set.name())).contains(set.table)) {
                bindings.setIfChanged(row, set.updatedFrom(present));
            }
        });
    }

    /**
     * Whether a loaded set lacks an action that the game has declared. If so, it gets it with the next frame or step.
     */
    boolean isComing(long holder, Bindings set, String action, ActionType kind) {
        List<Action> present = set.loaded ? findDeclared(set, action, kind) : null;
        if (present != null) {
            due.put(holder, present);
        }
        return present != null;
    }

    void updateDue() {
        if (!due.isEmpty()) {
            new TreeMap<>(due).forEach((holder, present) -> {
                if (receivers.has(holder) && bindings.get(holder).loaded) {
                    bindings.setIfChanged(holder, bindings.get(holder).updatedFrom(present));
                }
            });
            due.clear();
        }
    }

    private void noteUsed(Bindings set) {
        if (!set.loaded && (latestSeen.size() < MOST_NAMES || latestSeen.containsKey(set.name()))) {
            latestSeen.put(set.name(), set.all());
            ObjectLinkedOpenHashSet<ActionTable> tables =
                    tablesSeen.computeIfAbsent(set.name(), name -> new ObjectLinkedOpenHashSet<>());
            if (tables.addAndMoveToLast(set.table) && tables.size() > MOST_VARIANTS) {
                tables.removeFirst();
            }
        }
    }

    /** The action may also be of a set that was offered to the receiver. */
    private static synchronized @Nullable List<Action> findDeclared(Bindings set, String action, ActionType kind) {
        return Stream.concat(Stream.of(set.name()), set.all().stream().map(Action::set))
                .map(DECLARED::get)
                .filter(present -> present != null
                        && present.stream().anyMatch(each -> each.name().equals(action) && each.kind() == kind))
                .findFirst()
                .orElse(null);
    }
}
