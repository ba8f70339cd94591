package dev.phalanx.input;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.Shared;
import dev.phalanx.ecs.Transient;
import dev.phalanx.ecs.World;
import dev.phalanx.input.internal.binding.ActionTable;
import dev.phalanx.input.internal.binding.ActionType;
import dev.phalanx.input.internal.binding.ActionValues;
import dev.phalanx.input.internal.binding.BindingConflicts;
import dev.phalanx.input.internal.binding.ControlNumbers;
import dev.phalanx.input.internal.binding.SourceNumbers;
import dev.phalanx.input.internal.pipeline.InputPipeline;
import dev.phalanx.input.internal.replay.StepRecorder;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/**
 * Reads the actions of entities that have an {@link InputReceiver}.
 *
 * <p>FIXED systems read the state of their step and other phases that of the frame; other code reads whichever began
 * last. <b>Each press and release shows in exactly one step and exactly one frame</b>, however the two interleave.
 * Reading consumes nothing, allocates nothing and needs no declaration. Every edit throws in parallel work, and counts
 * from the next frame or step unless it says otherwise.
 *
 * <p>A call on an entity uses its receiver, or else its nearest ancestor's, or else that of the scene's stage. With
 * none, every action is idle. An action that the receiver does not have throws.
 */
@Transient
@Shared
public final class Input {
    private static final int USUAL_GAMEPADS = 4;

    private final World world;
    private final Mapper<InputReceiver> receivers;
    private final RefField<Bindings> bindings;
    private final SavedBindingsUpdater savedBindings;
    private final InputPipeline pipeline;
    private final InputFeed feed;
    private final Pointer pointer;

    private Input(World world, int gamepads) {
        this.world = world;
        receivers = world.mapper(InputReceiver.class);
        bindings = receivers.refField("bindings", Bindings.class);
        savedBindings = new SavedBindingsUpdater(world);
        pipeline = new InputPipeline(world, gamepads, Bindings::compile, savedBindings::updateDue);
        world.extensions().addFollower(savedBindings);
        feed = new InputFeed(world.extensions(), pipeline.sources, pipeline.queue);
        pointer = new Pointer(() -> pipeline.view().pointer);
    }

    /** Adds input, with 4 gamepad slots, to a world, and makes it a resource. An engine's world has it already. */
    public static Input install(World world) {
        return install(world, USUAL_GAMEPADS);
    }

    /** The same with 0 to 16 gamepad slots. Each is an entity, so peers need the same number. */
    public static Input install(World world, int gamepads) {
        if (gamepads < 0 || gamepads > SourceNumbers.MOST_GAMEPADS) {
            throw new IllegalArgumentException(
                    "there can be 0 to " + SourceNumbers.MOST_GAMEPADS + " gamepad slots, not " + gamepads);
        }
        requireSerial(world.extensions(), "Input.install");
        if (world.findResource(Input.class) != null) {
            throw new IllegalStateException("the world has an input already; get it with world.resource(Input.class)");
        }
        Input input = new Input(world, gamepads);
        world.setResource(input);
        return input;
    }

    /** Where events enter. */
    public InputFeed feed() {
        return feed;
    }

    /** The keyboard. */
    public InputSource keyboard() {
        return SourceNumbers.ALL.get(SourceNumbers.KEYBOARD);
    }

    /** The mouse. */
    public InputSource mouse() {
        return SourceNumbers.ALL.get(SourceNumbers.MOUSE);
    }

    /** The source of the keys that a {@link VirtualGamepad} presses. */
    public InputSource virtualGamepad() {
        return SourceNumbers.ALL.get(SourceNumbers.VIRTUAL);
    }

    /** A gamepad slot, from 0, whether or not a pad is in it. */
    public InputSource gamepad(int slot) {
        boolean possible = slot >= 0 && slot < SourceNumbers.MOST_GAMEPADS;
        return SourceNumbers.ALL.get(pipeline.sources.numberOf(
                possible
                        ? SourceNumbers.ALL.get(SourceNumbers.FIRST_GAMEPAD + slot)
                        : new InputSource(InputSource.Kind.GAMEPAD, slot)));
    }

    /** The number of gamepad slots. */
    public int gamepadSlots() {
        return pipeline.sources.count() - SourceNumbers.FIRST_GAMEPAD;
    }

    /** The pinned entity that has this source as its component. */
    public long entity(InputSource source) {
        return pipeline.sources.entityOf(source);
    }

    /** Whether a gamepad is in the slot in this frame or step. The other sources always are there. */
    public boolean isPlugged(InputSource source) {
        int index = pipeline.sources.numberOf(source);
        return index < SourceNumbers.FIRST_GAMEPAD || (pipeline.view().plugged & 1 << index) != 0;
    }

    /** Whether the button action went down in this frame or step. */
    public boolean justPressed(long entity, String action) {
        return presses(entity, action) > 0;
    }

    /** How often the button action went down in this frame or step, up to 15. */
    public int presses(long entity, String action) {
        return button(entity, action) & ActionValues.PRESSES;
    }

    /** Whether the button action is down, or was tapped within this frame or step. */
    public boolean held(long entity, String action) {
        return ActionValues.isHeld(button(entity, action));
    }

    /** Whether the button action went up in this frame or step. */
    public boolean justReleased(long entity, String action) {
        return (button(entity, action) & ActionValues.RELEASED) != 0;
    }

    /** Whether a control went down in this frame or step, on any device and whoever has captured or consumed it. */
    public boolean justPressed(Control control) {
        return (button(control) & ActionValues.PRESSES) != 0;
    }

    /** Whether a control is down, or was tapped within this frame or step. */
    public boolean held(Control control) {
        return ActionValues.isHeld(button(control));
    }

    /** Whether a control went up in this frame or step. */
    public boolean justReleased(Control control) {
        return (button(control) & ActionValues.RELEASED) != 0;
    }

    /** The value of an axis action. */
    public float axis(long entity, String action) {
        long holder = pipeline.receivers.holderOf(entity);
        ActionValues values = pipeline.view().valuesOf(holder);
        int index = indexIn(values, holder, action, ActionType.AXIS);
        return index < 0 ? 0 : values.axes[2 * index];
    }

    /** Sets {@code out} to the direction of a vector action, and returns it. */
    public Vector2f vector(long entity, String action, Vector2f out) {
        long holder = pipeline.receivers.holderOf(entity);
        ActionValues values = pipeline.view().valuesOf(holder);
        int index = indexIn(values, holder, action, ActionType.VECTOR);
        return index < 0 ? out.zero() : out.set(values.axes[2 * index], values.axes[2 * index + 1]);
    }

    /** Sets how far, from 0 to below 1, a stick or trigger must move before it reads anything; 0.15 at first. */
    public void setDeadZone(float radius) {
        requireSerial("setDeadZone");
        if (!(radius >= 0 && radius < 1)) {
            throw new IllegalArgumentException("the dead zone is " + radius + ", but must be from 0 to below 1");
        }
        pipeline.devices.deadZone = radius;
    }

    /**
     * Gives the entity's receiver those of these actions that it lacks; with no receiver, the entity gets one. The
     * actions are still rebound through their own set.
     */
    public void offer(long entity, Bindings actions) {
        requireSerial("offer");
        long holder = pipeline.receivers.holderOf(entity);
        if (holder == Entity.NONE) {
            receivers.set(entity, InputReceiver.of(actions));
        } else {
            bindings.setIfChanged(holder, bindings.get(holder).withMissingFrom(actions));
        }
    }

    /**
     * Keeps the receiver's sources from all other receivers, until {@link #releaseCapture} or until the entity is gone,
     * detached or disabled. The newest capture of a source wins, and the one before it then resumes.
     */
    public void capture(long entity) {
        pipeline.captures.add(entity, requireHolder(entity, "capture"));
    }

    /** Ends the entity's capture, and returns whether there was one. The entity may be dead. */
    public boolean releaseCapture(long entity) {
        requireSerial("releaseCapture");
        return pipeline.captures.remove(entity);
    }

    /**
     * Measures a source's distances from this entity, or with {@link Entity#NONE} from the pointer, as at first. A dead
     * avatar is infinitely far away. The virtual gamepad has the keyboard's until it gets its own.
     */
    public void setAvatar(InputSource source, long entity) {
        requireSerial("setAvatar");
        if (entity != Entity.NONE && !world.isAlive(entity)) {
            throw new IllegalArgumentException(Entity.toString(entity) + " is not alive, so it cannot be an avatar");
        }
        pipeline.distances.setAvatar(pipeline.sources.numberOf(source), entity);
    }

    /** The same for all sources, empty gamepad slots too, as a game for one player wants it. */
    public void setAvatar(long entity) {
        SourceNumbers.ALL.subList(0, pipeline.sources.count()).forEach(source -> setAvatar(source, entity));
    }

    /**
     * The entity whose receiver would get a press of this control alone by auto-capture, or {@link Entity#NONE}: the
     * one to show "E: open" on. It goes by the present transforms and this frame's or step's receivers, and throws in
     * parallel work. No recording holds its answer, so keep that out of the simulation.
     */
    public long autoCaptor(InputSource source, Control control) {
        requireSerial("autoCaptor");
        return pipeline.router.autoCaptor(pipeline.sources.numberOf(source), ControlNumbers.pressedBy(control));
    }

    /**
     * Returns {@link #justPressed(long, String)}. If that is true, then from now on no receiver shows that press, its
     * hold or its release. In INPUT this goes for frames and steps; elsewhere for the one that the caller reads.
     */
    public boolean consume(long entity, String action) {
        requireSerial("consume");
        if (!justPressed(entity, action)) {
            return false;
        }
        pipeline.consume(pipeline.receivers.holderOf(entity), action);
        return true;
    }

    /**
     * Taps a button action of this receiver alone, from code. No capture or pause holds it back; otherwise it is read,
     * sampled and recorded like any press.
     */
    public void trigger(long entity, String action) {
        long holder = requireHolder(entity, "trigger");
        require(holder, action, ActionType.BUTTON);
        pipeline.trigger(holder, action);
    }

    /** Where the pointer is. */
    public Pointer pointer() {
        return pointer;
    }

    /** Sets how the pointer's window position maps to coordinates and entities. */
    public void setPointerSpace(PointerSpace space) {
        requireSerial("setPointerSpace");
        pipeline.pointer.space = Objects.requireNonNull(space, "the pointer space is null");
        VirtualGamepad shown = shownGamepad();
        if (shown != null) {
            show(shown);
        }
    }

    /** Fits a virtual gamepad to the picture and puts it to work, in place of any other. */
    public void show(VirtualGamepad gamepad) {
        requireSerial("show");
        Vector2fc size = pipeline.pointer.space.virtualSize();
        gamepad.fit(size.x(), size.y());
        pipeline.devices.wantedGamepad = gamepad;
    }

    /** Takes the virtual gamepad away, which releases its key. */
    public void hideGamepad() {
        requireSerial("hideGamepad");
        pipeline.devices.wantedGamepad = null;
    }

    /** The virtual gamepad that is shown, or null. */
    public @Nullable VirtualGamepad shownGamepad() {
        return pipeline.devices.wantedGamepad;
    }

    /** Whether the pointer holds this button of the virtual gamepad. It is for drawing, and is not recorded. */
    public boolean isTouched(VirtualGamepad.Button button) {
        return pipeline.devices.isTouched(button);
    }

    /** What works an action now: the player's override, or else the set's own bindings. */
    public List<Binding> bindings(Bindings set, String action) {
        return pipeline.overrides.apply(set.action(action)).bindings();
    }

    /**
     * Overrides an action for every receiver of a set of this name; with no bindings, it is unbound. Returns its
     * {@link #conflicts}, which stay bound.
     */
    public List<String> rebind(Bindings set, String action, Binding... others) {
        requireSerial("rebind");
        pipeline.overrides.put(set.action(action).boundTo(List.of(others)));
        return conflicts(set, action, others);
    }

    /** The set's other actions that share a control, a chord or an axis's direction with these bindings. */
    public List<String> conflicts(Bindings set, String action, Binding... others) {
        return BindingConflicts.of(set.action(action).boundTo(List.of(others)), set.all(), pipeline.overrides);
    }

    /** Undoes the override of an action. */
    public void reset(Bindings set, String action) {
        requireSerial("reset");
        pipeline.overrides.remove(set.action(action));
    }

    /** Undoes the overrides of all the set's actions. */
    public void reset(Bindings set) {
        requireSerial("reset");
        set.all().forEach(pipeline.overrides::remove);
    }

    /**
     * Gives the next press to the callback, and to no receiver, poll or event. It gets a {@link Control}, or the {@link
     * Axis} of a trigger, of the wheel or of a stick, scaled by -1 for the negative direction. It may edit.
     */
    public void listen(Consumer<? super Binding> callback) {
        requireSerial("listen");
        pipeline.devices.rebindCallback = Objects.requireNonNull(callback, "the callback is null");
    }

    /** Forgets the callback of {@link #listen}, if it is still waiting. */
    public void stopListening() {
        requireSerial("stopListening");
        pipeline.devices.rebindCallback = null;
    }

    /**
     * Writes the overrides as text. The old file's comments stay, and its lines that were never loaded become comments.
     * Whenever the process stops, the path holds the old file or the new one.
     *
     * @throws BindingsException if it cannot be written
     */
    public void saveBindings(Path path) {
        requireSerial("saveBindings");
        BindingsFile.save(path, pipeline.overrides);
    }

    /**
     * Replaces the overrides of these sets with a file's; a missing file changes nothing. Returns a warning for each
     * line that does not count. Those of unknown actions are kept for the next save.
     *
     * @throws BindingsException with each bad line, before anything is applied
     */
    public List<String> loadBindings(Path path, Bindings... sets) {
        requireSerial("loadBindings");
        return BindingsFile.load(path, List.of(sets), pipeline.overrides);
    }

    /**
     * What the devices give the receiver in the running step, whether or not it is driven. Outside a step, it takes in
     * the waiting events and returns what the next step will get, so call it just before that step.
     */
    public StepInput sample(long entity) {
        long holder = requireHolder(entity);
        if (world.time().phase() != Phase.FIXED && !world.extensions().inLoop()) {
            pipeline.processEvents(false);
        }
        return new StepInput(pipeline.step.sample(holder).translatedTo(bindings.get(holder).table));
    }

    /**
     * Has FIXED read this value for the receiver: at once in a step, and otherwise in the next. In later steps with no
     * newer value, holds and axes stay and edges do not. No capture or consumption touches it, and the receiver no
     * longer competes by auto-capture.
     */
    public void drive(long entity, StepInput value) {
        long holder = requireHolder(entity, "drive");
        Bindings set = bindings.get(holder);
        ActionTable table = value.values.table;
        for (int i = 0; !table.equals(set.table) && i < table.size(); i++) {
            require(holder, table.names.get(i), table.kind(i));
        }
        pipeline.drivenInputs.drive(holder, value.values);
    }

    /** Gives the receiver back to the devices, which releases what it held. Returns whether it was driven. */
    public boolean undrive(long entity) {
        requireSerial("undrive");
        return pipeline.drivenInputs.undrive(world.isAlive(entity) ? pipeline.receivers.holderOf(entity) : entity);
    }

    /** Starts to log all the input that FIXED can read, until the recording's {@link Recording#stop}. */
    public Recording record() {
        requireSerial("record");
        StepRecorder recorder = pipeline.step.record();
        return new Recording(world.time().fixedStep(), recorder.steps, recorder);
    }

    /**
     * Gives FIXED the recording's steps so far in place of the devices, which frames go on reading. After the last, all
     * is released. It ends every {@link #drive}, and while it runs only those made in a step count.
     */
    public void replay(Recording recording) {
        requireSerial("replay");
        if (recording.fixedStep != world.time().fixedStep()) {
            throw new IllegalArgumentException("the recording has steps of " + recording.fixedStep
                    + " s, but this world's take " + world.time().fixedStep() + " s");
        }
        pipeline.step.replay(recording.snapshot());
    }

    /** Whether the next step will get a recording's input. */
    public boolean isReplaying() {
        return pipeline.step.isReplaying();
    }

    /** Ends a replay early. */
    public void stopReplay() {
        requireSerial("stopReplay");
        pipeline.step.stopReplay();
    }

    static void requireSerial(Extensions extensions, String call) {
        if (extensions.inParallelWork()) {
            throw new IllegalStateException(call + " edits the input, so it cannot be used in parallel work; call it"
                    + " outside forEachParallel, and take context.world() when the system is built");
        }
    }

    private void requireSerial(String call) {
        requireSerial(world.extensions(), call);
    }

    private int button(long entity, String action) {
        long holder = pipeline.receivers.holderOf(entity);
        ActionValues values = pipeline.view().valuesOf(holder);
        int index = indexIn(values, holder, action, ActionType.BUTTON);
        return index < 0 ? 0 : values.buttons[index];
    }

    private int button(Control control) {
        return pipeline.view().controls().button(ControlNumbers.name(ControlNumbers.number(control)));
    }

    /** The component says which actions there are. The values may be older, or recorded, and lack this one. */
    @SuppressWarnings("ReferenceEquality")
    private int indexIn(ActionValues values, long holder, String action, ActionType kind) {
        if (holder == Entity.NONE) {
            return -1;
        }
        Bindings set = bindings.get(holder);
        int index = set.table.find(action, kind);
        if (index < 0) {
            require(holder, action, kind);
            return index;
        }
        return values.table == set.table ? index : values.table.find(action, kind);
    }

    private void require(long holder, String action, ActionType kind) {
        Bindings set = bindings.get(holder);
        if (set.table.find(action, kind) < 0 && !savedBindings.isComing(holder, set, action, kind)) {
            set.require(action, kind);
        }
    }

    private long requireHolder(long entity, String edit) {
        requireSerial(edit);
        return requireHolder(entity);
    }

    private long requireHolder(long entity) {
        long holder = pipeline.receivers.holderOf(entity);
        if (holder == Entity.NONE) {
            throw new IllegalArgumentException(
                    Entity.toString(entity) + " has no InputReceiver, and nor has an ancestor");
        }
        return holder;
    }
}
