package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Bar;
import dev.phalanx.engine.Box;
import dev.phalanx.engine.Button;
import dev.phalanx.engine.Element;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.engine.Label;
import dev.phalanx.engine.Live;
import dev.phalanx.engine.Theme;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.VirtualGamepad;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Shape;
import dev.phalanx.scene.Attribute;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.GameObject;
import dev.phalanx.spatial.Transform;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Root;
import dev.phalanx.widget.Widget;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;

/** Runs the examples of docs/interface.md. With {@code -Dphalanx.pictures=true} it writes the page's pictures too. */
class InterfaceExamplesTest {
    private static final int GREEN = 0x58C050FF;
    private static final int SKY = 0x5C8CB0FF;

    record Health(int left, int full) {}

    static final class Patrol extends Behaviour {}

    static final class Hud extends Widget<Health, Void> {
        @Override
        protected void render(float delta, Health health, Output out) {
            Bar bar = Bar.of((float) health.left() / health.full()).withColor(GREEN);
            Box.row(Label.of("HP"), bar, Label.of(health.left() + "/" + health.full()))
                    .withAnchor(0, 0)
                    .at(6, 6)
                    .withLayer("hud")
                    .addTo(out, "health");
        }
    }

    private final Engine engine = Engine.open(EngineConfig.builder()
            .size(320, 180)
            .resolution(2)
            .background(SKY)
            .layer(Layer.of("hud").screenSpace())
            .offscreen(true)
            .build());
    private final World world = engine.world();

    @BeforeEach
    void layTheGround() {
        world.setName(world.spawn(Transform.at(160, 160), Shape.rect(320, 40).withFill(0x3C6038FF)), "ground");
    }

    @AfterEach
    void close() {
        assertThat(GL33C.glGetError()).isZero();
        engine.close();
    }

    @Test
    void aMenuAHudAndTheGamepad() {
        world.time().setSpeed(0);
        Root<Element<?>> menu = Box.column(
                        Label.of("Paused"),
                        Button.of("Resume", () -> world.time().setSpeed(1)),
                        Button.of("Load", () -> {}).withEnabled(false),
                        Button.of("Quit", engine::stop))
                .withPadding(8)
                .withBackground(0x14171CE0)
                .at(160, 80)
                .withLayer("hud")
                .mount(engine.widgets());
        Root<Health> hud = engine.widgets().mount(new Hud(), new Health(20, 20));
        hud.setProps(new Health(13, 20));
        VirtualGamepad pad = VirtualGamepad.builder()
                .left(Key.A)
                .right(Key.D)
                .a(Key.SPACE)
                .b(Key.E)
                .build();
        engine.input().show(pad);
        engine.input()
                .feed()
                .moveTo(
                        2 * pad.buttons().get(1).centerX(),
                        2 * pad.buttons().get(1).centerY());
        engine.input().feed().press(MouseButton.LEFT);
        Pixels picture = publish("interface.png");
        assertThat(picture.rgba(2 * 60, 2 * 11)).isEqualTo(GREEN);
        assertThat(picture.rgba(2 * 70, 2 * 11)).isEqualTo(Theme.DEFAULT.face());

        engine.input().feed().tap(Key.ENTER);
        engine.frame(1 / 60f);
        assertThat(world.time().speed()).isOne();
        menu.unmount();
        engine.frame(1 / 60f);
        assertThat(engine.screenshot().rgba(320, 160)).isEqualTo(SKY);
    }

    @Test
    void aThemedBarAboveAnEntity() {
        long tank = world.spawn(Transform.at(100, 100));
        Theme amber = Theme.DEFAULT.withTextSize(16).withFace(0x403020FF).withAccent(0xE0A020FF);
        Root<Element<?>> bar =
                Bar.of(0.5f).withSize(20, 2).at(0, -12).withTheme(amber).mount(engine.widgets());
        world.setParent(bar.entity(), tank);
        engine.frame(1 / 60f);
        assertThat(engine.screenshot().rgba(2 * 95, 2 * 88)).isEqualTo(amber.accent());
    }

    @Test
    void aLiveLabel() {
        Query enemies = world.query(Aspect.all().tag("enemy"));
        Live.of(() -> Label.of("Enemies: " + enemies.count()).at(160, 10).withLayer("hud"))
                .mount(engine.widgets());
        engine.frame(1 / 60f);
        world.addTag(world.spawn(), "enemy");
        engine.frame(1 / 60f);
        long label = world.query(Aspect.all(BitmapText.class)).first();
        assertThat(world.get(label, BitmapText.class).text()).isEqualTo("Enemies: 1");
    }

    @Test
    void theDebugPanel() {
        GameObject tank = engine.scene()
                .builder()
                .withName("tank")
                .localPos(70, 130)
                .with(Shape.roundedRect(44, 20, 6).withFill(0xC0A060FF))
                .with(new Health(13, 20))
                .withTag("enemy")
                .withAttribute(Attribute.of("armour"), 3)
                .withBehaviour(Patrol::new)
                .withChild(engine.scene()
                        .builder()
                        .withName("barrel")
                        .localPos(16, -12)
                        .with(Shape.rect(36, 5).withFill(0x806838FF)))
                .build();
        engine.debug().inspect(tank.children().get(0).id());
        engine.debug().inspect(tank.id());
        assertThat(publish("debug-panel.png").rgba(638, 2)).isNotEqualTo(SKY);
        assertThat(engine.debug().inspected()).isEqualTo(tank.id());
    }

    private Pixels publish(String file) {
        engine.frame(1 / 60f);
        engine.frame(1 / 60f);
        Pixels picture = engine.screenshot();
        if (Boolean.getBoolean("phalanx.pictures")) {
            picture.savePng(Path.of("..", "docs", file));
        }
        return picture;
    }
}
