package dev.phalanx.samples.breakout;

import dev.phalanx.input.VirtualGamepad;
import dev.phalanx.input.VirtualGamepad.Role;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.samples.breakout.News.Standing;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.FuncBehaviour;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.Scene;
import dev.phalanx.scene.Tween;
import java.util.function.Function;

/** The panels beside the court. Each figure is an object that listens for the {@link Standing}. */
final class Scoreboard {
    private static final float LEFT = 72;
    private static final float RIGHT = Court.WIDTH - LEFT;
    private static final BitmapText SMALL = BitmapText.of("").withColor(Art.DIM).withLayer("hud");

    private Scoreboard() {}

    static void build(Scene scene, VirtualGamepad pad) {
        figure(scene, "SCORE", 36, Art.WHITE, Standing::score);
        figure(scene, "COMBO", 96, Art.GOLD, standing -> "x" + standing.combo());
        figure(scene, "BALLS", 156, Art.PINK, Standing::balls);
        float y = 46;
        for (Power power : Power.values()) {
            power.capsule(scene, "hud")
                    .globalPos(RIGHT, y)
                    .withChild(
                            scene.builder().with(SMALL.withText(power.effect)).localPos(0, 16))
                    .build();
            y += 60;
        }
        caption(scene, "move", pad.button(Role.LEFT), 36);
        caption(scene, "serve", pad.button(Role.A), -38);
        caption(scene, "pause", pad.button(Role.B), -38);
    }

    private static void caption(Scene scene, String text, VirtualGamepad.Button button, float offset) {
        scene.builder()
                .with(SMALL.withText(text))
                .globalPos(button.centerX() + offset, button.centerY())
                .build();
    }

    private static void figure(Scene scene, String name, float y, int color, Function<Standing, Object> value) {
        Function<Standing, BitmapText> look = standing ->
                SMALL.withText(value.apply(standing).toString()).withSize(24).withColor(color);
        Behaviour following = new FuncBehaviour("following").doOnMessage(Standing.class, (self, news) -> {
            GameObject figure = self.owner();
            BitmapText text = look.apply(news.payload());
            if (!text.equals(figure.get(BitmapText.class))) {
                figure.set(text);
                figure.set(figure.transform().withScale(1.3f));
                figure.addBehaviour(Tween.scaleTo(1, 0.2f));
            }
        });
        scene.builder().with(SMALL.withText(name)).globalPos(LEFT, y).build();
        scene.builder()
                .with(look.apply(Referee.START))
                .globalPos(LEFT, y + 24)
                .withBehaviour(following)
                .build();
    }
}
