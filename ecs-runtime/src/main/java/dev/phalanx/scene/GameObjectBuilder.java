package dev.phalanx.scene;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.TypeRules;
import dev.phalanx.scene.internal.spec.ObjectSpec;
import dev.phalanx.scene.internal.spec.TransformSpec;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.util.Objects;
import java.util.function.Supplier;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** Describes an object and its children, and makes them any number of times. It keeps its data until {@link #clear}. */
public final class GameObjectBuilder {
    private final Scene scene;
    private ObjectSpec spec = new ObjectSpec();

    /** What the innermost build that is under way was given. */
    private @Nullable ObjectSpec inUse;

    GameObjectBuilder(Scene scene) {
        this.scene = scene;
    }

    /**
     * Adds components, each in place of an earlier one of its type. The first build gets these very objects, and later
     * ones get {@link TypeRules#copyOf copies} of what is mutable. The same goes for attributes.
     */
    public GameObjectBuilder with(Object... components) {
        for (Object component : components) {
            Objects.requireNonNull(component, "a component is null");
            if (component instanceof Behaviour
                    || component instanceof GameObjectBuilder
                    || component instanceof Class) {
                throw new IllegalArgumentException(
                        component + " is no component; with takes values, beside withBehaviour and withChild");
            }
        }
        for (Object component : components) {
            editSpec()
                    .components
                    .put(
                            component instanceof Enum<?> constant ? constant.getDeclaringClass() : component.getClass(),
                            new ObjectSpec.ValueSource(component));
        }
        return this;
    }

    /** Names the object. */
    public GameObjectBuilder withName(String name) {
        editSpec().name = Objects.requireNonNull(name, "the name is null");
        return this;
    }

    /** Adds a tag. */
    public GameObjectBuilder withTag(String tag) {
        // An aspect rejects what the world would.
        Aspect.all().tag(tag);
        editSpec().tags.add(tag);
        return this;
    }

    /** Adds a flag, from 1 to 128. */
    public GameObjectBuilder withFlag(int flag) {
        Aspect.all().flag(flag);
        editSpec().flags.add(flag);
        return this;
    }

    /** Sets the state. */
    public GameObjectBuilder withState(int state) {
        editSpec().state = state;
        return this;
    }

    /** Sets an attribute. */
    public <T> GameObjectBuilder withAttribute(Attribute<T> key, T value) {
        editSpec()
                .attributes
                .put(
                        key,
                        new ObjectSpec.ValueSource(Objects.requireNonNull(key, "the attribute is null")
                                .require(value)));
        return this;
    }

    /** Adds a behaviour that is made anew for each build. */
    public GameObjectBuilder withBehaviour(Supplier<? extends Behaviour> supplier) {
        editSpec().behaviours.add(Objects.requireNonNull(supplier, "the supplier is null"));
        return this;
    }

    /** Adds a behaviour that is good for one build. A second build throws. */
    public GameObjectBuilder withBehaviour(Behaviour behaviour) {
        return withBehaviour(
                new ObjectSpec.SingleBehaviour(Objects.requireNonNull(behaviour, "the behaviour is null")));
    }

    /** Sets the parent. Below a local one, the new objects are local too. */
    public GameObjectBuilder withParent(GameObject parent) {
        Objects.requireNonNull(parent, "the parent is null").requireIn(scene);
        editSpec().parent = parent;
        return this;
    }

    /** Adds a child, as the other builder describes it now. That one may then be changed and used again. */
    public GameObjectBuilder withChild(GameObjectBuilder child) {
        if (Objects.requireNonNull(child, "the child is null").spec.parent != null) {
            throw new IllegalArgumentException(
                    "a child's builder cannot have a parent of its own, but this has " + child.spec.parent);
        }
        editSpec().children.add(child.spec.copy());
        return this;
    }

    /** Sets one scale for both axes. */
    public GameObjectBuilder scale(float scale) {
        return scale(scale, scale);
    }

    /** Sets the scale. */
    public GameObjectBuilder scale(float x, float y) {
        editSpec().transform.scale = finite("scale", x, y);
        return this;
    }

    /** The same with a vector. */
    public GameObjectBuilder scale(Vector2fc scale) {
        return scale(scale.x(), scale.y());
    }

    /** Sets the rotation, in radians from +x towards +y. */
    public GameObjectBuilder rotation(float radians) {
        if (!Float.isFinite(radians)) {
            throw new IllegalArgumentException("rotation is " + radians + ", but must be finite");
        }
        editSpec().transform.rotation = radians;
        return this;
    }

    /** Sets a world position in fractions of {@link Scene#size()}; 0, 0 is the top left. */
    public GameObjectBuilder relativePos(float x, float y) {
        editSpec().transform.relative = finite("relativePos", x, y);
        return this;
    }

    /** The same with a vector. */
    public GameObjectBuilder relativePos(Vector2fc position) {
        return relativePos(position.x(), position.y());
    }

    /** Sets a position in the parent's space, which adds to a {@link #relativePos}. */
    public GameObjectBuilder localPos(float x, float y) {
        editSpec().transform.local = finite("localPos", x, y);
        return this;
    }

    /** The same with a vector. */
    public GameObjectBuilder localPos(Vector2fc position) {
        return localPos(position.x(), position.y());
    }

    /** Sets a world position, which overrides the other two. */
    public GameObjectBuilder globalPos(float x, float y) {
        editSpec().transform.global = finite("globalPos", x, y);
        return this;
    }

    /** The same with a vector. */
    public GameObjectBuilder globalPos(Vector2fc position) {
        return globalPos(position.x(), position.y());
    }

    /** Sets the {@link Anchor}: the point of the view, in fractions of its size, that is drawn at the position. */
    public GameObjectBuilder anchor(float x, float y) {
        finite("anchor", x, y);
        return with(new Anchor(x, y));
    }

    /**
     * Shifts the position as if the anchor of a view of this size were at x, y: by (anchor - virtual) * size * scale.
     * The object still turns about its real anchor.
     */
    public GameObjectBuilder virtualAnchor(float x, float y, float width, float height) {
        finite("virtualAnchor", x, y);
        finite("the size of virtualAnchor", width, height);
        editSpec().transform.virtualAnchor = new TransformSpec.VirtualAnchor(x, y, width, height);
        return this;
    }

    /**
     * Makes the whole tree, each object with a {@link Transform}, and then starts its behaviours in tree order. Below a
     * detached parent they stay queued. If anything throws, nothing is left.
     */
    public GameObject build() {
        scene.beginEdit("build");
        return run(null);
    }

    /**
     * Applies what has been set to an object as ordinary edits, builds the children below it, starts the behaviours,
     * and returns it. If anything throws, the new children and behaviours go, but the edits made so far stay.
     */
    public GameObject buildInto(GameObject object) {
        Objects.requireNonNull(object, "the object is null").requireIn(scene);
        object.beginEdit("buildInto");
        return run(object);
    }

    /** Forgets all that has been set. */
    public GameObjectBuilder clear() {
        spec = new ObjectSpec();
        return this;
    }

    private GameObject run(@Nullable GameObject target) {
        ObjectSpec outer = inUse;
        inUse = spec;
        try {
            return new ObjectBuild(scene, spec).run(target);
        } finally {
            inUse = outer;
        }
    }

    /** A supplier or callback may change the builder, which must not affect the build that has called it. */
    private ObjectSpec editSpec() {
        if (spec == inUse) {
            spec = spec.copy();
        }
        return spec;
    }

    private static Vector2fc finite(String name, float x, float y) {
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            throw new IllegalArgumentException(name + " is " + x + ", " + y + ", but must be finite");
        }
        return new Vector2f(x, y);
    }
}
