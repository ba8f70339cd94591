package dev.phalanx.input;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Time;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Puts the parts together, and takes in events when a frame or a step begins. */
final class Intake {
    final SceneFinder scenes;
    final Sources sources;
    final InputFeed feed;
    final Overrides overrides = new Overrides();
    final Receivers receivers;
    final Captures captures;
    final Drivers drivers;
    final PointerTracker pointer;
    final Reach reach;
    final Router router;
    final Devices devices;
    final FrameView frame;
    final StepView step;
    final LoadedBindings loadedBindings;

    private final Time time;
    private final Consumer<DeviceEvent> handler;
    private final ArrayDeque<Trigger> triggers = new ArrayDeque<>();
    private View latest;
    private boolean inFrame;
    private boolean taking;

    /** Brings back the captures and triggers that a restore has dropped, if it turns out to be a rollback's. */
    private @Nullable Runnable recall;

    private record Trigger(long holder, String action) {}

    Intake(World world, int gamepads) {
        time = world.time();
        scenes = new SceneFinder(world);
        Announcer announcer = new Announcer(world.extensions(), scenes);
        sources = new Sources(world, gamepads);
        feed = new InputFeed(world.extensions(), sources.count());
        receivers = new Receivers(world, overrides);
        captures = new Captures(world, receivers);
        drivers = new Drivers(world);
        pointer = new PointerTracker(announcer);
        reach = new Reach(world, pointer.state);
        router = new Router(receivers, captures, reach, drivers);
        devices = new Devices(sources.count(), router, announcer, pointer);
        frame = new FrameView(receivers);
        step = new StepView(world, receivers, drivers, announcer);
        loadedBindings = new LoadedBindings(world);
        handler = devices::take;
        latest = frame;
        world.extensions().onPhaseStart(Phase.INPUT, this::beginFrame);
        world.extensions().onPhaseStart(Phase.FIXED, this::beginStep);
        world.extensions().onPhaseStart(Phase.UPDATE, () -> inFrame = false);
        world.extensions().addFollower(new WorldListener() {
            @Override
            public void restored() {
                forget(entity -> !world.isAlive(entity));
            }

            @Override
            public void loaded() {
                forget(entity -> !Entity.isLocal(entity));
                loadedBindings.updateAll();
            }
        });
    }

    /** What the caller reads. */
    View view() {
        Phase phase = time.phase();
        return phase == null ? latest : phase == Phase.FIXED ? step : frame;
    }

    void trigger(long holder, String action) {
        // The first run of this step has done it.
        if (!time.isReplay()) {
            triggers.add(new Trigger(holder, action));
        }
    }

    /** Routes all that waits. Neither period shows it until it advances. */
    void takeIn(boolean lookAgain) {
        if (taking) {
            return;
        }
        taking = true;
        recall = null;
        try {
            loadedBindings.updateDue();
            scenes.find();
            router.paused = time.speed() == 0;
            router.review();
            devices.catchUp();
            if (lookAgain) {
                pointer.refresh();
            }
            while (!triggers.isEmpty()) {
                Trigger trigger = triggers.remove();
                router.trigger(trigger.holder(), trigger.action());
            }
            feed.drain(handler);
        } finally {
            taking = false;
        }
    }

    /** Drops what has been asked for ids that may now come to mean other entities. */
    private void forget(LongPredicate entities) {
        drivers.forget(entities);
        Runnable recallCaptures = captures.forget(entities);
        List<Trigger> before = List.copyOf(triggers);
        triggers.removeIf(trigger -> entities.test(trigger.holder()));
        recall = () -> {
            recallCaptures.run();
            triggers.clear();
            triggers.addAll(before);
        };
    }

    private void beginFrame() {
        inFrame = true;
        takeIn(true);
        frame.advance(pointer.state, devices.plugged);
        latest = frame;
    }

    private void beginStep() {
        if (time.isReplay()) {
            if (recall != null) {
                // The steps that run again will make the same entities.
                recall.run();
                recall = null;
            }
            step.beginRerun();
        } else {
            takeIn(!inFrame);
            step.begin(pointer.state, devices.plugged);
        }
        latest = step;
    }
}
