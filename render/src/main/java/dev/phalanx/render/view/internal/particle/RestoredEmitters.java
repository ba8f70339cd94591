package dev.phalanx.render.view.internal.particle;

import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.ParticleEmitter;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;

/** The emitters that a restore or a load has brought or changed. They started in the past, and must not start again. */
final class RestoredEmitters {
    private final Mapper<ParticleEmitter> emitters;
    private final LongList arrived = new LongArrayList();
    private final Long2ObjectMap<ParticleEmitter> restored = new Long2ObjectOpenHashMap<>();

    RestoredEmitters(World world) {
        emitters = world.mapper(ParticleEmitter.class);
        world.onAdd(ParticleEmitter.class, (entity, emitter) -> {
            if (world.isRestoring()) {
                arrived.add(entity);
            }
        });
    }

    /** Comes after a restore's hooks. The emitters of a step that no frame has shown yet are still to start. */
    void endRestore(boolean hasBeenShown) {
        for (int i = 0; hasBeenShown && i < arrived.size(); i++) {
            add(arrived.getLong(i));
        }
        arrived.clear();
    }

    void add(long entity) {
        ParticleEmitter emitter = emitters.find(entity);
        if (emitter != null) {
            restored.put(entity, emitter);
        }
    }

    /** Whether the entity's emitter is still as it was restored. It is true only once. */
    boolean take(long entity) {
        ParticleEmitter then = restored.remove(entity);
        if (then == null) {
            return false;
        }
        ParticleEmitter present = emitters.get(entity);
        return then.restarts() == present.restarts() && then.effect().equals(present.effect());
    }

    /** Those that are hidden stay until they are drawn. */
    void forgetGone(World world) {
        if (!restored.isEmpty()) {
            restored.keySet().removeIf((long entity) -> !world.isAlive(entity) || !emitters.has(entity));
        }
    }
}
