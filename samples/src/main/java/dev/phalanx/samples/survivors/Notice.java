package dev.phalanx.samples.survivors;

import dev.phalanx.engine.Box;
import dev.phalanx.engine.Label;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Widget;
import org.jspecify.annotations.Nullable;

/** A message at the bottom of the screen, which goes away after a while. Post it a string. */
final class Notice extends Widget<@Nullable Void, String> {
    private double until;

    Notice() {
        super("");
    }

    @Override
    protected void onEvent(Object text) {
        setState((String) text);
        until = widgets().time() + 1.5 + state().length() / 15.0;
    }

    @Override
    protected void update(float delta, @Nullable Void none) {
        if (widgets().time() > until) {
            setState("");
        }
    }

    @Override
    protected void render(float delta, @Nullable Void none, Output out) {
        if (!state().isEmpty()) {
            Box.row(Label.of(state()).withWrap(Survivors.WIDTH - 40).withColor(0xFFD878FF))
                    .withPadding(4)
                    .withBackground(0x0C0E16F0)
                    .withAnchor(0.5f, 1)
                    .at(Survivors.WIDTH / 2f, Survivors.HEIGHT - 4)
                    .withLayer("notice")
                    .addTo(out, "text");
        }
    }
}
