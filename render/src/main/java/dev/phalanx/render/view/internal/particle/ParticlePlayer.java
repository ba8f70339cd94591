package dev.phalanx.render.view.internal.particle;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.view.ParticleBurst;
import dev.phalanx.render.view.ParticleEffect;
import dev.phalanx.render.view.ParticleEmitter;
import dev.phalanx.render.view.QuadEmitter;
import dev.phalanx.render.view.QuadSink;
import dev.phalanx.spatial.Trig;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.joml.Vector2f;

/** Keeps a run for each emitter and burst of a world, and plays them as frames are drawn. It only reads the world. */
public final class ParticlePlayer implements QuadEmitter {
    /** An emitter that crosses this share of the screen in one frame has jumped, as when it wraps round the edge. */
    private static final float JUMP = 0.75f;

    private static final int MOST_SPARE_RUNS = 4096;

    public final ParticleStore store;

    private final World world;
    private final Function<ParticleEffect, ParticleSpec> specs;
    private final Mapper<ParticleEmitter> emitters;
    private final RefField<ParticleEffect> effects;
    private final FloatField intensities;
    private final BooleanField emitting;
    private final IntField restarts;

    private final List<EffectRun> runs = new ArrayList<>();
    private final Long2ObjectMap<EffectRun> byEntity = new Long2ObjectOpenHashMap<>();
    private final Deque<EffectRun> spareRuns = new ArrayDeque<>();
    private final ParticleLauncher launcher;
    private final GroupPainter painter = new GroupPainter();
    private final StartLog log = new StartLog();
    private final RestoredEmitters restored;
    private final StepLag stepLag;
    private final Predicate<EffectStart> survived = this::hasSurvived;
    private final Vector2f min = new Vector2f();
    private final Vector2f max = new Vector2f();

    /** The scaled time of all updates. Unlike the world's, it never goes back. */
    private double now;

    private float lastDelta;
    private long frame;
    private long runsBegun;
    private long lastStep = -1;

    /** The highest step count that a frame has shown. */
    private long stepsShown = -1;

    // Since the last frame.
    private boolean wasRestored;
    private boolean wasReplayed;

    public ParticlePlayer(World world, Assets assets, Function<ParticleEffect, ParticleSpec> specs) {
        this.world = world;
        this.specs = specs;
        store = new ParticleStore(assets);
        launcher = new ParticleLauncher(store);
        emitters = world.mapper(ParticleEmitter.class);
        effects = emitters.refField("effect", ParticleEffect.class);
        intensities = emitters.floatField("intensity");
        emitting = emitters.booleanField("emitting");
        restarts = emitters.intField("restarts");
        restored = new RestoredEmitters(world);
        stepLag = new StepLag(world, runs);
        world.extensions().onPhaseStart(Phase.FIXED, this::beginStep);
        world.extensions().onPhaseStart(Phase.UPDATE, this::passTime);
        world.extensions().events().tap(this::hear);
        world.extensions().addFollower(new Jumps());
    }

    public int count(long entity) {
        EffectRun run = byEntity.get(entity);
        return run == null ? 0 : run.alive();
    }

    public void snap(long entity) {
        EffectRun run = byEntity.get(entity);
        if (run != null) {
            run.jumped = true;
        }
    }

    public void removeParticles() {
        log.dropWaiting();
        removeRuns(run -> run.entity == Entity.NONE);
        runs.forEach(EffectRun::removeParticles);
    }

    @Override
    public void beginFrame() {
        frame++;
        log.keep(survived);
        for (int i = 0; wasRestored && !wasReplayed && i < runs.size(); i++) {
            runs.get(i).jumped = true;
        }
    }

    @Override
    public void emit(long entity, QuadSink sink) {
        ParticleEffect effect = effects.get(entity);
        ParticleSpec spec = specs.apply(effect);
        sink.setLayer(spec.drawing().layer());
        EffectRun run = byEntity.get(entity);
        boolean isResumed = restored.take(entity);
        boolean isNew = run == null || (run.released && !(isResumed && isPlaying(run)));
        if (run == null || isNew) {
            run = beginRun(entity, effect, spec);
            byEntity.put(entity, run);
        }
        run.released = false;
        run.seenIn = frame;
        run.intensity = emitting.get(entity) ? intensities.get(entity) : 0;
        run.space.set(sink.space());
        run.advanceTo(now);
        if (isNew) {
            start(run, now, isResumed, true);
        } else {
            run.jumped |= hasCrossedScreen(run, sink);
            double time = now - stepLag.of(run);
            run.emitUntil(time, now);
            if (!isPlaying(run)) {
                restart(run, effect, spec, isResumed);
            }
            // An equal effect is compared only once.
            run.effect = effect;
        }
        paint(run, sink);
    }

    @Override
    public void endFrame(QuadSink sink) {
        for (EffectStart burst = log.nextWaiting(); burst != null; burst = log.nextWaiting()) {
            play(burst, sink);
        }
        for (int i = 0; i < runs.size(); i++) {
            if (runs.get(i).seenIn != frame) {
                playUndrawn(runs.get(i), sink);
            }
        }
        removeRuns(EffectRun::isOver);
        restored.forgetGone(world);
        log.trim(world.time().stepCount(), now);
        stepLag.endFrame();
        stepsShown = Math.max(stepsShown, world.time().stepCount());
        wasRestored = false;
        wasReplayed = false;
    }

    private void beginStep() {
        long step = world.time().stepCount();
        if (step <= lastStep) {
            log.rewindTo(step, world.time().isReplay());
        }
        lastStep = step;
        wasReplayed |= world.time().isReplay();
        stepLag.beforeStep();
    }

    private void passTime() {
        lastDelta = world.time().delta();
        now += lastDelta;
        stepLag.afterSteps();
    }

    /** What the hooks of a restore send has not happened in the game. */
    private void hear(Object event) {
        if (event instanceof ParticleBurst burst && !world.isRestoring()) {
            EffectStart start = describe(Entity.NONE, burst.effect(), burst.x(), burst.y());
            start.rotation = burst.rotation();
            start.step = world.time().phase() == Phase.FIXED ? world.time().stepCount() : EffectStart.NO_STEP;
            start.replayed = world.time().isReplay();
            log.addWaiting(start);
        }
    }

    private EffectStart describe(long entity, ParticleEffect effect, float x, float y) {
        EffectStart start = log.blank();
        start.entity = entity;
        start.effect = effect;
        start.spec = specs.apply(effect);
        start.x = x;
        start.y = y;
        start.time = now;
        start.unrepeatable = entity == Entity.NONE && world.extensions().isUnrepeatable();
        return start;
    }

    private void play(EffectStart burst, QuadSink sink) {
        // An unknown layer throws here, and so only once.
        sink.setLayer(burst.spec.drawing().layer());
        // It begins in the first frame that can show it, unless the game has run on undrawn.
        burst.time = Math.min(now, burst.time + lastDelta);
        if (log.record(burst, now) && burst.isShowing(now)) {
            EffectRun run = beginRun(Entity.NONE, burst.effect, burst.spec);
            float cos = Trig.cos(burst.rotation);
            float sin = Trig.sin(burst.rotation);
            run.space.set(cos, sin, -sin, cos, burst.x, burst.y);
            run.setStart(burst.time, burst.time);
        }
    }

    /** Plays a burst, the particles that an emitter has left behind, or those of a hidden one. */
    private void playUndrawn(EffectRun run, QuadSink sink) {
        boolean isBurst = run.entity == Entity.NONE;
        run.released |= !isBurst && !isEmitter(run.entity);
        run.intensity = isBurst ? 1 : 0;
        run.advanceTo(now);
        run.emitUntil(now, now);
        run.jumped = true;
        if (isBurst || run.released) {
            paint(run, sink);
        }
    }

    private EffectRun beginRun(long entity, ParticleEffect effect, ParticleSpec spec) {
        EffectRun run = spareRuns.isEmpty() ? new EffectRun(store, launcher) : spareRuns.pop();
        run.begin(entity, effect, spec, runsBegun++, now);
        run.seenIn = -1;
        runs.add(run);
        return run;
    }

    private void restart(EffectRun run, ParticleEffect effect, ParticleSpec spec, boolean isResumed) {
        if (!effect.equals(run.effect)) {
            run.changeEffect(effect, spec, now);
            run.advanceTo(now);
        }
        run.reseed();
        start(run, run.emittedUntil(), isResumed, false);
    }

    /** Starts an emitter's effect at this time or, if it has started before, goes on from there. */
    private void start(EffectRun run, double time, boolean isResumed, boolean mayPrewarm) {
        ParticleSpec spec = run.group.spec;
        run.restarts = restarts.get(run.entity);
        double warm = time - (mayPrewarm ? spec.launch().life().max() : 0);
        if (isResumed) {
            run.setStart(warm - spec.length(), warm);
        } else if (spec.emission().bursts().isEmpty() && spec.emission().lastEvent() == 0) {
            double began = spec.emission().prewarmed() ? warm : time;
            run.setStart(began, began);
        } else {
            EffectStart start = describe(run.entity, run.effect, run.space.m20, run.space.m21);
            start.time = spec.emission().prewarmed() ? warm : time;
            start.restarts = run.restarts;
            start.step = Entity.isLocal(run.entity)
                    ? EffectStart.NO_STEP
                    : world.time().stepCount() - 1;
            start.replayed = wasReplayed;
            boolean isNew = log.record(start, now);
            run.setStart(start.time, isNew ? start.time : Math.max(time, Math.nextUp(start.time)));
        }
        run.emitUntil(time, now);
    }

    private void paint(EffectRun run, QuadSink sink) {
        painter.paintAll(run.group, run.space, now, frame, sink);
    }

    private boolean hasCrossedScreen(EffectRun run, QuadSink sink) {
        if (!run.hasMovedBeyond(0, 0)) {
            return false;
        }
        sink.setSpace(GroupPainter.WORLD);
        sink.shownArea(min, max);
        return run.hasMovedBeyond(JUMP * (max.x - min.x), JUMP * (max.y - min.y));
    }

    private boolean isEmitter(long entity) {
        return world.isAlive(entity) && world.isAttached(entity) && emitters.has(entity);
    }

    /** Whether the run is the one that its entity's component asks for. */
    private boolean isPlaying(EffectRun run) {
        return run.restarts == restarts.get(run.entity) && run.effect.equals(effects.get(run.entity));
    }

    private boolean hasSurvived(EffectStart start) {
        EffectRun run = byEntity.get(start.entity);
        if (wasReplayed && start.entity != Entity.NONE && (run == null || run.released) && !isEmitter(start.entity)) {
            // It has come and gone in both timelines.
            return true;
        }
        return run != null
                && !run.released
                && isEmitter(start.entity)
                && restarts.get(start.entity) >= start.restarts
                && run.restarts >= start.restarts
                && start.effect.equals(effects.get(start.entity));
    }

    /** The others keep their order, which is the one that they are drawn in. */
    @SuppressWarnings("ReferenceEquality") // an entity may have begun another run since
    private void removeRuns(Predicate<EffectRun> unwanted) {
        int kept = 0;
        for (int i = 0; i < runs.size(); i++) {
            EffectRun run = runs.get(i);
            if (!unwanted.test(run)) {
                runs.set(kept++, run);
                continue;
            }
            if (byEntity.get(run.entity) == run) {
                byEntity.remove(run.entity);
            }
            run.end();
            if (spareRuns.size() < MOST_SPARE_RUNS) {
                spareRuns.push(run);
            }
        }
        while (runs.size() > kept) {
            runs.remove(runs.size() - 1);
        }
    }

    /** Follows the world when it is emptied, or goes to another time. */
    private final class Jumps implements WorldListener {
        @Override
        public void cleared() {
            // After the hooks, which may send a burst for each entity that goes.
            world.extensions().afterEdit(() -> {
                startOver(run -> !world.isAlive(run.entity));
                runsBegun = 0;
            });
        }

        @Override
        public void restored() {
            boolean hasBeenShown = world.time().stepCount() <= stepsShown;
            restored.endRestore(hasBeenShown);
            for (int i = 0; hasBeenShown && i < runs.size(); i++) {
                EffectRun run = runs.get(i);
                if (!run.released && isEmitter(run.entity) && !isPlaying(run)) {
                    restored.add(run.entity);
                }
            }
            wasRestored = true;
        }

        @Override
        public void loaded() {
            startOver(run -> !Entity.isLocal(run.entity));
            restored.endRestore(false);
            world.query(Aspect.all(ParticleEmitter.class)).forEachChunk(chunk -> {
                for (int row = chunk.from(); row < chunk.to(); row++) {
                    if (!Entity.isLocal(chunk.entities()[row])) {
                        restored.add(chunk.entities()[row]);
                    }
                }
            });
            stepsShown = world.time().stepCount();
        }

        private void startOver(Predicate<EffectRun> unwanted) {
            log.clear();
            removeRuns(unwanted);
            spareRuns.clear();
            store.forgetSpares();
        }
    }
}
