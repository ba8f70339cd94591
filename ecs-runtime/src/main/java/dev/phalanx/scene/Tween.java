package dev.phalanx.scene;

import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.World;
import dev.phalanx.internal.Failures;
import dev.phalanx.scene.internal.graph.BehaviourState;
import dev.phalanx.scene.internal.script.ScriptClock;
import dev.phalanx.scene.internal.script.TweenFields.Choice;
import dev.phalanx.spatial.Transform;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2fc;

/**
 * Moves {@code float} fields of its owner to a target over time. It reads their values when it starts, writes no other
 * field, lands exactly on the target and finishes. Ended early, it leaves them as they are. One that moves or turns by
 * an amount adds to whatever else changes the fields meanwhile.
 *
 * <p>Positions, rotations and scales are those of the {@link Transform}, which it adds if there is none.
 */
public final class Tween extends Behaviour {

    private static final Choice<Transform> POSITION = Choice.ofPaths(Transform.class, "x", "y");
    private static final Choice<Transform> ROTATION = Choice.ofPaths(Transform.class, "rotation");
    private static final Choice<Transform> SCALE = Choice.ofPaths(Transform.class, "scaleX", "scaleY");

    private final Choice<?> choice;
    private final float[] amounts;
    private final boolean relative;
    private final double seconds;
    private final double[] from;

    /** What it has last written, or found at its start. */
    private final float[] written;

    private Ease ease = Ease.LINEAR;
    private List<FloatField> fields = List.of();
    private double elapsed;

    private Tween(Choice<?> choice, boolean relative, float seconds, float... amounts) {
        for (float amount : amounts) {
            if (!Float.isFinite(amount)) {
                throw new IllegalArgumentException("a tween's target is " + amount + ", but must be finite");
            }
        }
        this.choice = choice;
        this.relative = relative;
        this.seconds = ScriptClock.requireSeconds("a tween", seconds);
        this.amounts = amounts;
        from = new double[amounts.length];
        written = new float[amounts.length];
    }

    /** Moves to a position in the parent's space. */
    public static Tween moveTo(float x, float y, float seconds) {
        return new Tween(POSITION, false, seconds, x, y);
    }

    /** The same, with a vector that is read now. */
    public static Tween moveTo(Vector2fc position, float seconds) {
        return moveTo(position.x(), position.y(), seconds);
    }

    /** Moves by an offset from where the owner is at the start. */
    public static Tween moveBy(float x, float y, float seconds) {
        return new Tween(POSITION, true, seconds, x, y);
    }

    /** The same, with a vector that is read now. */
    public static Tween moveBy(Vector2fc offset, float seconds) {
        return moveBy(offset.x(), offset.y(), seconds);
    }

    /** Turns to a rotation through all the numbers in between, which may not be the shorter way round. */
    public static Tween rotateTo(float radians, float seconds) {
        return new Tween(ROTATION, false, seconds, radians);
    }

    /** Turns by an angle. */
    public static Tween rotateBy(float radians, float seconds) {
        return new Tween(ROTATION, true, seconds, radians);
    }

    /** Scales both axes to one factor. */
    public static Tween scaleTo(float scale, float seconds) {
        return scaleTo(scale, scale, seconds);
    }

    /** Scales each axis to its own factor. */
    public static Tween scaleTo(float scaleX, float scaleY, float seconds) {
        return new Tween(SCALE, false, seconds, scaleX, scaleY);
    }

    /** The same, with a vector that is read now. */
    public static Tween scaleTo(Vector2fc scale, float seconds) {
        return scaleTo(scale.x(), scale.y(), seconds);
    }

    /** Moves a field of any record, such as {@code Light::radius}. Without the component, it throws and finishes. */
    public static <T> Tween field(Class<T> type, FloatField.Getter<T> accessor, float to, float seconds) {
        Objects.requireNonNull(type, "the component type is null");
        Objects.requireNonNull(accessor, "the accessor is null");
        return new Tween(Choice.of(type, accessor), false, seconds, to);
    }

    /** The same by a path, such as {@code "size.x"}. */
    public static Tween field(Class<?> type, String path, float to, float seconds) {
        Objects.requireNonNull(type, "the component type is null");
        Objects.requireNonNull(path, "the path is null");
        return new Tween(Choice.ofPaths(type, path), false, seconds, to);
    }

    /** Sets the curve, which is {@link Ease#LINEAR} by default. */
    public Tween ease(Ease curve) {
        ease = Objects.requireNonNull(curve, "the ease is null");
        return this;
    }

    /** Makes it go by real time, whatever the world's speed. */
    public Tween realTime() {
        stateOf(this).realTime = true;
        return this;
    }

    @Override
    protected void onInit() {
        World world = scene().world();
        long entity = owner().id();
        fields = scene().tweenFields.of(choice);
        elapsed = 0;
        if (!supplyTransform(world, entity)) {
            return;
        }
        for (int i = 0; i < from.length; i++) {
            written[i] = fields.get(i).get(entity);
            from[i] = written[i];
        }
    }

    @Override
    protected void onUpdate(float delta) {
        BehaviourState state = stateOf(this);
        elapsed += ScriptClock.step(state, delta);
        boolean landed = ScriptClock.hasPassed(seconds, elapsed);
        try {
            write(scene().world(), owner().id(), landed);
        } catch (Throwable e) {
            // It would only fail again in every update.
            Failures.add(e, state.end());
            throw e;
        }
        if (landed) {
            Failures.rethrow(state.end());
        }
    }

    private void write(World world, long entity, boolean landed) {
        float share = landed ? 1 : ease.apply((float) (elapsed / seconds));
        if (!Float.isFinite(share)) {
            throw new IllegalStateException("the ease gave " + share + " at " + (float) (elapsed / seconds));
        }
        if (!supplyTransform(world, entity)) {
            return;
        }
        for (int i = 0; i < from.length; i++) {
            if (relative) {
                from[i] += (double) fields.get(i).get(entity) - written[i];
                written[i] = (float) (from[i] + (double) amounts[i] * share);
            } else {
                written[i] = landed ? amounts[i] : (float) (from[i] + (amounts[i] - from[i]) * share);
            }
            fields.get(i).set(entity, written[i]);
        }
    }

    /** Tells whether the entity is still alive, since adding a component runs hooks. */
    private boolean supplyTransform(World world, long entity) {
        if (choice.type() == Transform.class && !world.has(entity, Transform.class)) {
            world.set(entity, Transform.IDENTITY);
        }
        return world.isAlive(entity);
    }
}
