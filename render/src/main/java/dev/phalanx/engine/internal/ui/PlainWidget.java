package dev.phalanx.engine.internal.ui;

import dev.phalanx.widget.Due;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Widget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entity with the components that it is given. */
final class PlainWidget extends Widget<List<Object>, @Nullable Void> {
    @Override
    protected Due shouldUpdate(List<Object> components) {
        return Due.SKIP;
    }

    @Override
    protected void render(float delta, List<Object> components, Output out) {
        components.forEach(out::set);
    }
}
