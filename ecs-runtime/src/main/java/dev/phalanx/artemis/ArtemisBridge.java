package dev.phalanx.artemis;

import com.artemis.Component;
import dev.phalanx.artemis.internal.mirror.AspectTranslation;
import dev.phalanx.artemis.internal.mirror.ComponentMirrors;
import dev.phalanx.artemis.internal.mirror.EntityPairing;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.World;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs an Artemis-odb world as one system of a Phalanx world, and mirrors chosen components between the two.
 *
 * <pre>{@code
 * ArtemisBridge bridge = ArtemisBridge.install(world, artemisWorld, Phase.FIXED)
 *     .fromArtemis(OldPosition.class, Transform.class, old -> Transform.at(old.x, old.y))
 *     .toArtemis(Velocity.class, OldVelocity.class, (v, old) -> old.set(v.x(), v.y()));
 * }</pre>
 *
 * <p>Each update takes Phalanx's changes to Artemis, sets Artemis's delta, calls {@code process()}, and brings
 * Artemis's changes back, also those made between updates.
 *
 * <p>Every entity of either world has a twin in the other, and deleting one deletes both. Local entities have none.
 * While an entity is detached its twin lives on, and nothing but a deletion crosses. A pinned entity whose twin is
 * deleted gets a new one.
 *
 * <p>With a pair of types mirrored both ways, only changes cross and the later writer wins. A value is never sent back
 * to the side that it came from, so a lossy conversion does not drift. Artemis keeps no record of when it was written:
 * if both sides change a value between two updates, Phalanx counts as the later.
 *
 * <p>A restore or load counts as edits of the Phalanx world. Artemis's own state is not rewound.
 *
 * <p>If a converter or an Artemis system throws, the update ends there. Nothing is lost: what has not crossed does so
 * in the next update. Parallel work may look up the pairs that exist, but a new twin or mirror throws there.
 */
public final class ArtemisBridge implements EntitySystem, AutoCloseable {
    /** The Artemis id of no entity, as in Artemis's own links. */
    public static final int NO_ID = -1;

    // An Artemis world takes no new system or registered object once it is built, so it cannot carry this mark itself.
    private static final Set<com.artemis.World> BRIDGED =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private final com.artemis.World artemis;
    private final EntityPairing pairing;
    private final ComponentMirrors mirrors;
    private @Nullable SystemHandle handle;
    private boolean updating;
    private boolean closed;

    private ArtemisBridge(World world, com.artemis.World artemis) {
        this.artemis = artemis;
        pairing = new EntityPairing(world, artemis);
        mirrors = new ComponentMirrors(world, artemis, pairing);
    }

    /**
     * Adds a system that runs the Artemis world, after those that the phase has so far, and pairs the entities that
     * both worlds have now. The game should stop calling {@code process()} itself.
     *
     * @throws IllegalStateException if the Artemis world has an open bridge already
     */
    public static ArtemisBridge install(World world, com.artemis.World artemisWorld, Phase phase) {
        Objects.requireNonNull(world, "the Phalanx world is null");
        Objects.requireNonNull(artemisWorld, "the Artemis world is null");
        Objects.requireNonNull(phase, "the phase is null");
        if (BRIDGED.contains(artemisWorld)) {
            throw new IllegalStateException(
                    "this Artemis world has a bridge already, and a second would process it twice; close the first");
        }
        ArtemisBridge bridge = new ArtemisBridge(world, artemisWorld);
        BRIDGED.add(artemisWorld);
        try {
            bridge.handle = world.addSystem(phase, context -> {
                // Declares that the bridge may do anything, so that it runs alone.
                context.world();
                return bridge;
            });
            bridge.pairing.pairExisting();
        } catch (RuntimeException e) {
            bridge.close();
            throw e;
        }
        return bridge;
    }

    /**
     * Mirrors an Artemis component into Phalanx, with its additions and removals: now, and after each
     * {@code process()}. Returns this bridge.
     *
     * <p>Artemis does not track writes, so {@code convert} is called for every such component in every update, and
     * should have no side effect. Its result is written only if it is new by {@code equals}. Unless the same two types
     * are also given to {@link #toArtemis}, Artemis owns the value, and the next update undoes a Phalanx edit of it.
     *
     * @throws IllegalArgumentException if {@code type} already comes from Artemis
     */
    public <A extends Component, T> ArtemisBridge fromArtemis(
            Class<A> artemisType, Class<T> type, Function<? super A, ? extends T> convert) {
        requireIdle("fromArtemis");
        pairing.requireSerial("add a mirror");
        mirrors.addFromArtemis(artemisType, type, Objects.requireNonNull(convert, "the converter is null"));
        return this;
    }

    /**
     * Mirrors a Phalanx component into Artemis, with its additions and removals, before each {@code process()}.
     * Returns this bridge.
     *
     * <p>{@code copy} fills the Artemis component, which is created if need be. It is called only for entities whose
     * component was added, written or touched. Several types may each fill a part of one Artemis component, which then
     * goes with the last of them.
     *
     * @throws IllegalArgumentException if {@code type} already goes to {@code artemisType}
     */
    public <T, A extends Component> ArtemisBridge toArtemis(
            Class<T> type, Class<A> artemisType, BiConsumer<? super T, ? super A> copy) {
        requireIdle("toArtemis");
        pairing.requireSerial("add a mirror");
        mirrors.addToArtemis(type, artemisType, Objects.requireNonNull(copy, "the converter is null"));
        return this;
    }

    /**
     * The twin of an Artemis entity, or {@link Entity#NONE} if the id is not in use or the twin was destroyed. An
     * entity that is new since the last update gets its twin now, and its mirrored components in the next update.
     */
    public long entityOf(int artemisId) {
        return closed ? Entity.NONE : pairing.entityOf(artemisId);
    }

    /**
     * The id of an entity's twin, or {@link #NO_ID} if the entity is local or not alive. An entity that is new since
     * the last update gets its twin now, and its mirrored components in the next update. Artemis reuses ids, so keep
     * the entity and not the id.
     */
    public int artemisIdOf(long entity) {
        return closed ? NO_ID : pairing.artemisIdOf(entity);
    }

    /**
     * The same aspect over the mirrored Phalanx types. It also matches entities that have those types of their own.
     *
     * @throws IllegalArgumentException if the aspect names a type that is not mirrored
     */
    public Aspect aspectOf(com.artemis.Aspect.Builder aspect) {
        requireOpen();
        Objects.requireNonNull(aspect, "the aspect is null");
        return new AspectTranslation(artemis, aspect, mirrors).result();
    }

    /** The bridge's place in the world, to order it or switch it off. Other systems name it by its class. */
    public SystemHandle system() {
        return Objects.requireNonNull(handle);
    }

    /** Runs one update. The world calls this in the bridge's phase. */
    @Override
    public void update(float delta) {
        requireIdle("update");
        updating = true;
        try {
            pairing.followPhalanx();
            mirrors.push();
            artemis.setDelta(delta);
            pairing.process();
            mirrors.pull();
        } finally {
            updating = false;
        }
    }

    /**
     * Takes the bridge out, after its update if that is running; closing the world does so too. Both worlds keep their
     * entities, no longer paired, so look-ups find no twin. The Artemis world is not disposed. A second call does
     * nothing.
     */
    @Override
    public void close() {
        if (handle != null) {
            handle.remove();
        }
        // The world closes a removed system again when its update ends.
        if (!updating && !closed) {
            closed = true;
            mirrors.close();
            pairing.close();
            BRIDGED.remove(artemis);
        }
    }

    private void requireIdle(String call) {
        requireOpen();
        if (updating) {
            throw new IllegalStateException("bridge." + call + " cannot be called from inside the bridge's update");
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the Artemis bridge is closed");
        }
    }
}
