package dev.phalanx.input;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows the world's {@link InputReceiver}s through a watch, and gives each a listener. Only changes cost time. */
final class Receivers {
    final Period frame = new Period(1);
    final Period step = new Period(2);
    final List<Audience> audiences = new ArrayList<>();

    /** Hears every device, whoever captures or consumes. */
    final Listener raw = new Listener(Layout.RAW, frame, step);

    /** The listeners that may have gained or lost a control that is down. The router empties it. */
    final List<Listener> changed = new ArrayList<>();

    private final World world;
    private final Overrides overrides;
    private final Mapper<InputReceiver> components;
    private final Watch watch;
    private final LongConsumer refresh = this::refresh;
    private final Long2ObjectMap<Receiver> byEntity = new Long2ObjectOpenHashMap<>();
    private final Map<Bindings, Audience> byBindings = new HashMap<>();

    /** Detached receivers that still have a release to show. The watch tells nothing more of them. */
    private final List<Receiver> fading = new ArrayList<>();

    /** Shared listeners that were too busy for a newcomer. They are joined to their equals again when at rest. */
    private final ArrayDeque<Listener> strays = new ArrayDeque<>();

    private final Predicate<Receiver> hasFaded = this::dropIfFaded;
    private int overridesSeen;

    Receivers(World world, Overrides overrides) {
        this.world = world;
        this.overrides = overrides;
        components = world.mapper(InputReceiver.class);
        watch = world.watch(Aspect.all(InputReceiver.class)).changesOf(InputReceiver.class);
    }

    @Nullable
    Receiver find(long entity) {
        return byEntity.get(entity);
    }

    /** Takes in what has happened to the components and the overrides. */
    void catchUp() {
        if (overridesSeen != overrides.version()) {
            overridesSeen = overrides.version();
            audiences.forEach(this::recompile);
        }
        if (!strays.isEmpty()) {
            rejoin(strays.remove());
        }
        if (!fading.isEmpty()) {
            fading.removeIf(hasFaded);
        }
        if (!watch.removed().isEmpty()
                || !watch.changed().isEmpty()
                || !watch.added().isEmpty()) {
            watch.removed().forEach(refresh);
            watch.changed().forEach(refresh);
            watch.added().forEach(refresh);
            watch.clear();
            frame.sweep(byEntity.size());
            step.sweep(byEntity.size());
            // They can come faster than they are looked at.
            if (strays.size() > 2 * byEntity.size()) {
                strays.removeIf(stray -> stray.members.isEmpty());
            }
        }
    }

    /** Gives a receiver a listener of its own, so that it can be treated unlike its equals. */
    Listener isolate(Receiver receiver) {
        Listener shared = receiver.listener;
        if (shared.sole == null) {
            Audience audience = audienceOf(shared.layout.bindings);
            if (shared.members.size() > 1) {
                shared.remove(receiver);
                Listener own = new Listener(shared);
                own.add(receiver);
                audience.add(own);
                changed.add(own);
            } else {
                audience.open.remove(shared.sources, shared);
            }
            receiver.listener.sole = receiver;
        }
        return receiver.listener;
    }

    private void refresh(long entity) {
        Receiver receiver = byEntity.get(entity);
        InputReceiver settings = components.find(entity);
        if (settings == null) {
            if (receiver != null) {
                drop(receiver);
            }
        } else if (receiver == null) {
            if (world.isAttached(entity)) {
                admit(entity, settings);
            }
        } else if (receiver.attached != world.isAttached(entity) || !receiver.settings.equals(settings)) {
            change(receiver, settings, world.isAttached(entity));
        }
    }

    private void admit(long entity, InputReceiver settings) {
        Audience audience = audienceOf(settings.bindings());
        int sources = Receiver.sourcesOf(settings, true);
        boolean placed = Receiver.isPlaced(settings);
        Listener listener = placed ? null : audience.open.get(sources);
        if (listener == null || !listener.isBlank()) {
            if (listener != null) {
                strays.add(listener);
            }
            listener = new Listener(audience.layout, frame, step);
            listener.sources = sources;
            audience.add(listener);
            changed.add(listener);
        }
        Receiver receiver = new Receiver(entity, settings, listener);
        listener.add(receiver);
        byEntity.put(entity, receiver);
        if (placed) {
            listener.sole = receiver;
        } else {
            audience.open.put(sources, listener);
        }
    }

    private void rejoin(Listener stray) {
        if (stray.members.isEmpty() || stray.sole != null) {
            return;
        }
        Audience audience = audienceOf(stray.layout.bindings);
        Listener open = audience.open.get(stray.sources);
        if (open == null) {
            audience.open.put(stray.sources, stray);
        } else if (open.isAtRest() && stray.isAtRest()) {
            boolean smaller = stray.members.size() < open.members.size();
            Listener leaving = smaller ? stray : open;
            Listener staying = smaller ? open : stray;
            leaving.members.forEach(staying::add);
            leaving.members.clear();
            retire(leaving);
            audience.open.put(staying.sources, staying);
        } else {
            strays.add(stray);
        }
    }

    private void change(Receiver receiver, InputReceiver settings, boolean attached) {
        if (receiver.listener.isBlank() && (!attached || !Receiver.isPlaced(settings))) {
            drop(receiver);
            refresh(receiver.entity);
            return;
        }
        Listener listener = isolate(receiver);
        if (!settings.bindings().equals(receiver.settings.bindings())) {
            leaveAudience(listener);
            Audience audience = audienceOf(settings.bindings());
            audience.add(listener);
            listener.changeLayout(audience.layout);
        }
        if (receiver.attached && !attached) {
            fading.add(receiver);
        }
        receiver.settings = settings;
        receiver.attached = attached;
        listener.sources = Receiver.sourcesOf(settings, attached);
        changed.add(listener);
    }

    @SuppressWarnings("ReferenceEquality") // the entity may have come back as another Receiver
    private boolean dropIfFaded(Receiver receiver) {
        if (receiver.attached || byEntity.get(receiver.entity) != receiver) {
            return true;
        }
        boolean faded = !components.has(receiver.entity) || receiver.listener.isBlank();
        if (faded) {
            drop(receiver);
        }
        return faded;
    }

    private void drop(Receiver receiver) {
        byEntity.remove(receiver.entity);
        Listener listener = receiver.listener;
        listener.remove(receiver);
        if (listener.members.isEmpty()) {
            retire(listener);
        }
    }

    private void retire(Listener listener) {
        leaveAudience(listener);
        // Deaf, so that the router takes back a press that it had alone.
        listener.sources = 0;
        changed.add(listener);
        listener.abandon();
    }

    private Audience audienceOf(Bindings bindings) {
        Audience audience = byBindings.get(bindings);
        if (audience == null) {
            audience = new Audience(new Layout(bindings, overrides::apply));
            audience.position = audiences.size();
            audiences.add(audience);
            byBindings.put(bindings, audience);
        }
        return audience;
    }

    private void leaveAudience(Listener listener) {
        Audience audience = audienceOf(listener.layout.bindings);
        audience.remove(listener);
        if (audience.listeners.isEmpty()) {
            byBindings.remove(audience.layout.bindings);
            Audience last = audiences.remove(audiences.size() - 1);
            if (audience.position < audiences.size()) {
                last.position = audience.position;
                audiences.set(last.position, last);
            }
        }
    }

    private void recompile(Audience audience) {
        Layout layout = new Layout(audience.layout.bindings, overrides::apply);
        if (!layout.actions.equals(audience.layout.actions)) {
            audience.layout = layout;
            audience.listeners.forEach(listener -> listener.changeLayout(layout));
            changed.addAll(audience.listeners);
        }
    }
}
