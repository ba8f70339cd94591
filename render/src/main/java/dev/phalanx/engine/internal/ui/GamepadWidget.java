package dev.phalanx.engine.internal.ui;

import dev.phalanx.input.Input;
import dev.phalanx.input.VirtualGamepad;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.StrokeStyle;
import dev.phalanx.spatial.Transform;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Widget;
import java.util.List;

/** Draws the virtual gamepad's buttons. Its state is the index of the one that is held, or -1. */
public final class GamepadWidget extends Widget<List<VirtualGamepad.Button>, Integer> {
    private static final int AT_REST = 0x30343CA0;
    private static final int PRESSED = 0xFFFFFFE0;
    private static final int TEXT = 0xFFFFFFC0;
    private static final int PRESSED_TEXT = 0x202428FF;
    private static final float FONT_SIZE = 8;

    private final Input input;

    public GamepadWidget(Input input) {
        super(-1);
        this.input = input;
    }

    @Override
    protected void update(float delta, List<VirtualGamepad.Button> buttons) {
        int held = -1;
        for (int i = 0; i < buttons.size(); i++) {
            held = input.isTouched(buttons.get(i)) ? i : held;
        }
        setState(held);
    }

    @Override
    protected void render(float delta, List<VirtualGamepad.Button> buttons, Output out) {
        String layer = Layer.OVERLAY.name().name();
        for (VirtualGamepad.Button button : buttons) {
            boolean lit = buttons.indexOf(button) == state();
            float side = button.width();
            boolean round = button.role().name().length() == 1;
            Shape face = Shape.roundedRect(side, side, round ? side / 2 : side / 6)
                    .withFill(lit ? PRESSED : AT_REST)
                    .withStroke(TEXT, side / 30, StrokeStyle.INSIDE)
                    .withLayer(layer);
            // A whole multiple of the font's size is sharp.
            float size = side < 2 * FONT_SIZE ? side / 2 : FONT_SIZE * (float) Math.floor(side / 2 / FONT_SIZE);
            BitmapText sign = BitmapText.of(round ? button.role().name() : ">")
                    .withSize(size)
                    .withColor(lit ? PRESSED_TEXT : TEXT)
                    .withLayer(layer);
            Transform place = Transform.at(button.centerX(), button.centerY()).withRotation(turnOf(button.role()));
            out.child(button.role(), PlainWidget::new, List.of(place, face, sign));
        }
    }

    private static float turnOf(VirtualGamepad.Role role) {
        return (float) (Math.PI / 2)
                * switch (role) {
                    case DOWN -> 1;
                    case LEFT -> 2;
                    case UP -> 3;
                    default -> 0;
                };
    }
}
