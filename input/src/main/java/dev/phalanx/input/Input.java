package dev.phalanx.input;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Reads the actions of entities that have an {@link InputReceiver}.
 *
 * <p>FIXED systems read the state of their step and other phases that of the frame; other code reads whichever began
 * last. <b>Each press and release shows in exactly one step and exactly one frame</b>, however the two interleave.
 * Reading consumes nothing and allocates nothing.
 *
 * <p>A read uses the entity's receiver, or else its nearest ancestor's; with none, every action is idle. An action that
 * the receiver does not have throws.
 */
public final class Input {
    private final World world;
    private final Mapper<InputReceiver> receivers;
    private final RefField<Bindings> bindings;
    private final InputFeed feed = new InputFeed();
    private final InputState frame = new InputState();
    private final InputState step = new InputState();
    private final Pointer pointer = new Pointer(this::state);
    private InputState latest = frame;

    private Input(World world) {
        this.world = world;
        receivers = world.mapper(InputReceiver.class);
        bindings = receivers.refField("bindings", Bindings.class);
    }

    /** Adds input to a world. An engine's world has it already. */
    public static Input install(World world) {
        Input input = new Input(world);
        world.extensions()
                .onPhaseStart(
                        Phase.INPUT,
                        () -> input.advance(input.frame, world.time().speed() == 0));
        world.extensions().onPhaseStart(Phase.FIXED, () -> input.advance(input.step, false));
        return input;
    }

    /** Where events enter. */
    public InputFeed feed() {
        return feed;
    }

    /** Whether the button action went down in this frame or step. */
    public boolean justPressed(long entity, String action) {
        return presses(entity, action) > 0;
    }

    /** How often the button action went down in this frame or step, up to 15. */
    public int presses(long entity, String action) {
        return button(entity, action) & InputState.PRESSES;
    }

    /** Whether the button action is down, or was tapped within this frame or step. */
    public boolean held(long entity, String action) {
        return (button(entity, action) & InputState.HELD) != 0;
    }

    /** Whether the button action went up in this frame or step. */
    public boolean justReleased(long entity, String action) {
        return (button(entity, action) & InputState.RELEASED) != 0;
    }

    /** Whether a control went down in this frame or step, whatever it is bound to. */
    public boolean justPressed(Control control) {
        return (state().read(control) & InputState.PRESSES) != 0;
    }

    /** Whether a control is down, or was tapped within this frame or step. */
    public boolean held(Control control) {
        return (state().read(control) & InputState.HELD) != 0;
    }

    /** Whether a control went up in this frame or step. */
    public boolean justReleased(Control control) {
        return (state().read(control) & InputState.RELEASED) != 0;
    }

    /** The value of an axis action. */
    public float axis(long entity, String action) {
        Bindings set = bindingsOf(entity);
        List<Axis> axes = set == null
                ? List.of()
                : set.action(action, Action.Scalar.class).axes();
        float best = 0;
        for (int i = 0; i < axes.size(); i++) {
            float value = state().axis(axes.get(i));
            best = Math.abs(value) > Math.abs(best) ? value : best;
        }
        return best;
    }

    /** Sets {@code out} to the direction of a vector action, and returns it. */
    public Vector2f vector(long entity, String action, Vector2f out) {
        Bindings set = bindingsOf(entity);
        List<Stick> sticks = set == null
                ? List.of()
                : set.action(action, Action.Direction.class).sticks();
        out.zero();
        for (int i = 0; i < sticks.size(); i++) {
            state().preferStick(sticks.get(i), out);
        }
        return out;
    }

    /** Where the pointer is. */
    public Pointer pointer() {
        return pointer;
    }

    /** Sets how the pointer's window position maps to virtual and world coordinates. */
    public void setPointerSpace(PointerSpace space) {
        pointer.space = Objects.requireNonNull(space, "the pointer space is null");
    }

    private int button(long entity, String action) {
        Bindings set = bindingsOf(entity);
        return set == null
                ? 0
                : state().read(set.action(action, Action.Button.class).controls());
    }

    private @Nullable Bindings bindingsOf(long entity) {
        long at = entity;
        while (!receivers.has(at)) {
            at = world.parent(at);
            if (at == Entity.NONE) {
                return null;
            }
        }
        return bindings.get(at);
    }

    private InputState state() {
        Phase phase = world.time().phase();
        return phase == null ? latest : phase == Phase.FIXED ? step : frame;
    }

    private void advance(InputState state, boolean paused) {
        feed.drainInto(frame, step, paused);
        state.advance();
        latest = state;
    }
}
