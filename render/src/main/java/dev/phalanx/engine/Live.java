package dev.phalanx.engine;

import dev.phalanx.widget.Output;
import dev.phalanx.widget.Root;
import dev.phalanx.widget.Widget;
import dev.phalanx.widget.Widgets;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An {@link Element} that keeps up with the game, because it is asked for anew in every frame. It is laid out again
 * only when it differs from the last, but making it is a little garbage each time; a {@link Widget} avoids that.
 *
 * <pre>{@code
 * Live.of(() -> Label.of("Score " + score).at(160, 10)).mount(engine.widgets());
 * }</pre>
 */
public final class Live {
    private final Supplier<? extends Element<?>> supplier;

    private Live(Supplier<? extends Element<?>> supplier) {
        this.supplier = supplier;
    }

    /** The supplier runs in {@code RENDER}, also in a pause. It should only read, and must not give null. */
    public static Live of(Supplier<? extends Element<?>> supplier) {
        return new Live(Objects.requireNonNull(supplier, "the supplier is null"));
    }

    /** Shows it in an engine's widgets, from the next frame on, until it is unmounted or the scene is cleared. */
    public Root<@Nullable Void> mount(Widgets widgets) {
        return widgets.mount(new LiveWidget());
    }

    private final class LiveWidget extends Widget<@Nullable Void, @Nullable Void> {
        @Override
        protected void update(float delta, @Nullable Void none) {
            requestRender();
        }

        @Override
        protected void render(float delta, @Nullable Void none, Output out) {
            Objects.requireNonNull(supplier.get(), "the supplier gave no element")
                    .addTo(out, "element");
        }
    }
}
