package dev.phalanx.engine;

import dev.phalanx.ecs.Shared;
import dev.phalanx.engine.internal.ui.ElementSpec;
import dev.phalanx.engine.internal.ui.ElementSpec.Common;
import dev.phalanx.engine.internal.ui.ElementSpec.Content;
import dev.phalanx.engine.internal.ui.ElementWidget;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Root;
import dev.phalanx.widget.Widgets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A ready-made widget, as an immutable value that says what to show. Mount it, or add it in a widget's render, and give
 * it a new value to change it. Inside a {@link Box}, its position, anchor and layer are the box's business.
 *
 * <pre>{@code
 * Box.column(Label.of("Paused"), Button.of("Quit", engine::stop)).at(160, 90).withLayer("hud").mount(engine.widgets());
 * }</pre>
 *
 * @param <E> the element's own type
 */
@Shared
public abstract sealed class Element<E extends Element<E>> permits Label, Button, Bar, Box {

    final Common common;
    private final Content content;

    Element(Common common, Content content) {
        this.common = common;
        this.content = content;
    }

    static float requireLength(String name, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException("the " + name + " is " + value + ", but must be finite and at least 0");
        }
        return value;
    }

    /** A copy with its anchor at this position, in the space of its parent entity or else of its layer. */
    public final E at(float x, float y) {
        Common c = common;
        return with(new Common(x, y, c.anchorX(), c.anchorY(), c.width(), c.height(), c.layer(), c.theme()));
    }

    /** A copy with another point than the centre at its position, in fractions of its size from the top left. */
    public final E withAnchor(float x, float y) {
        Common c = common;
        return with(new Common(c.x(), c.y(), x, y, c.width(), c.height(), c.layer(), c.theme()));
    }

    /** A copy that is at least this large. A side of 0 is as long as the content needs. */
    public final E withSize(float width, float height) {
        Common c = common;
        requireLength("width", width);
        requireLength("height", height);
        return with(new Common(c.x(), c.y(), c.anchorX(), c.anchorY(), width, height, c.layer(), c.theme()));
    }

    /** A copy in one of the configured layers. */
    public final E withLayer(String name) {
        Common c = common;
        return with(new Common(
                c.x(), c.y(), c.anchorX(), c.anchorY(), c.width(), c.height(), LayerName.of(name), c.theme()));
    }

    /** A copy with a look of its own, which a box hands down. */
    public final E withTheme(Theme theme) {
        Common c = common;
        Objects.requireNonNull(theme, "the theme is null");
        return with(new Common(c.x(), c.y(), c.anchorX(), c.anchorY(), c.width(), c.height(), c.layer(), theme));
    }

    /** Shows it in an engine's widgets, from the next frame on. The root's {@code setProps} replaces it. */
    public final Root<Element<?>> mount(Widgets widgets) {
        return widgets.<Element<?>>mount(new ElementWidget(Element::spec), this);
    }

    /** Declares it as a child in a widget's render. Under the same key, it keeps its focus from render to render. */
    public final Output.Child addTo(Output out, Object key) {
        return out.<Element<?>>child(key, () -> new ElementWidget(Element::spec), this);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Element<?> element && common.equals(element.common) && content.equals(element.content);
    }

    @Override
    public final int hashCode() {
        return 31 * common.hashCode() + content.hashCode();
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + "(" + content + ")";
    }

    final ElementSpec spec() {
        return new ElementSpec(common, content);
    }

    abstract E with(Common newCommon);
}
