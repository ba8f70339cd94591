package dev.phalanx.engine.internal.ui;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.render.Renderer;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/** The widgets' test of visibility: whether the last frame drew a local entity, or one below it. */
public final class WidgetVisibility implements LongPredicate {
    private final World world;
    private final Renderer renderer;
    private final LongOpenHashSet seen = new LongOpenHashSet();
    private final LongConsumer note = this::note;

    /** The set is made only for a frame that someone asks about. */
    private boolean stale;

    public WidgetVisibility(World world, Renderer renderer) {
        this.world = world;
        this.renderer = renderer;
    }

    public void noteFrame() {
        stale = true;
    }

    @Override
    public boolean test(long entity) {
        if (stale) {
            stale = false;
            seen.clear();
            renderer.forEachDrawn(note);
        }
        return seen.contains(entity);
    }

    private void note(long drawn) {
        long at = drawn;
        while (Entity.isLocal(at) && world.isAlive(at) && seen.add(at)) {
            at = world.parent(at);
        }
    }
}
