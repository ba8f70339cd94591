package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Each;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.LoopCompilation;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.Template;
import dev.phalanx.input.InputSource;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PointerEvent;
import dev.phalanx.input.PointerMove;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.scene.Attribute;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.GameObject;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DebugPanelTest extends PixelTest {
    record Ping(int number) {}

    record Faulty() {
        @Override
        public String toString() {
            throw new IllegalStateException("unprintable");
        }
    }

    static final class Patrol extends Behaviour {}

    static final class Steering implements EntitySystem {
        @Override
        public void update(float delta) {}
    }

    @BeforeEach
    void openWide() {
        open(config -> config.size(480, 360));
    }

    @Test
    void hiddenItLeavesNothingBehind() {
        int entities = world.size();
        draw();
        assertThat(world.size()).isEqualTo(entities);
        engine.debug().show();
        assertThat(draw().rgba(478, 358)).isNotEqualTo(BLACK);
        assertPixel(147, 358, BLACK);
        assertThat(world.schedule().isTimed()).isTrue();
        click("x");
        draw();
        assertPicture((x, y) -> BLACK);
        assertThat(engine.debug().isShown()).isFalse();
        assertThat(world.schedule().isTimed()).isFalse();
        assertThat(world.size()).isEqualTo(entities);
    }

    @Test
    void theConfigShowsItAndThePropertyOverridesThat() {
        open(config -> config.debug(true));
        assertThat(draw().rgba(63, 63)).isNotEqualTo(BLACK);
        for (boolean wanted : new boolean[] {true, false}) {
            System.setProperty("phalanx.debug", String.valueOf(wanted));
            try {
                open(config -> config.debug(!wanted));
            } finally {
                System.clearProperty("phalanx.debug");
            }
            assertThat(engine.debug().isShown()).isEqualTo(wanted);
        }
    }

    @Test
    void itShowsAllOfAnEntityAndFollowsIt() {
        GameObject guard = engine.scene()
                .builder()
                .withName("guard")
                .with(new Ping(3))
                .with(new Faulty())
                .withTag("enemy")
                .withAttribute(Attribute.of("armour"), 5)
                .withBehaviour(Patrol::new)
                .build();
        guard.setFlag(9);
        guard.setState(4);
        engine.debug().inspect(guard.id());
        draw();
        assertThat(lines())
                .contains("Ping number=3", "behaviour Patrol: RUNNING", "attribute armour: 5")
                .contains("tags [enemy]", "flags [9]", "state 4", "Faulty (toString threw IllegalStateException)");
        guard.set(new Ping(4));
        engine.frame(0.3f);
        assertThat(lines()).contains("Ping number=4");
        engine.scene().clear();
        draw();
        assertThat(lines()).contains(Entity.toString(guard.id()) + " is gone.");
        assertThat(engine.debug().inspected()).isEqualTo(Entity.NONE);
        assertThatThrownBy(() -> engine.debug().inspect(guard.id())).hasMessageContaining("is not alive");
    }

    @Test
    void coloursAreHexadecimalEntitiesGoBySlotAndAViewShowsWhatWasSet() {
        record Paint(int edgeColor, int fill, long owner, float width) {}
        long owner = world.spawn();
        engine.assets().add("dot", Pixels.paint(1, 1, (x, y) -> RED));
        engine.debug()
                .inspect(world.spawn(
                        new Paint(0xFF8000FF, -3, owner, 2),
                        Sprite.of("dot").withTint(0xC0A060FF).withFrame(2).withVisible(false),
                        BitmapText.of("color=5,").withOpacity(0.5f).withVisible(false)));
        draw();
        assertThat(lines())
                .contains("Paint edgeColor=0xFF8000FF, fill=-3, owner=#" + Entity.slot(owner) + ", width=2")
                .contains("Sprite image=dot, frame=2, tint=0xC0A060FF,", "  visible=false")
                .contains("BitmapText text=color=5,, opacity=0.5, visible=false");
    }

    @Test
    void theInputDevicesShareOneRowUntilItIsOpened() {
        engine.debug().show();
        draw();
        assertThat(lines()).containsSequence("+(input devices)", " #7 (stage)");
        click("(input devices)");
        assertThat(lines().stream().map(String::strip))
                .containsSequence("-(input devices)", "#0 keyboard", "#1 mouse", "#2 virtual gamepad", "#3 gamepad 0")
                .containsSequence("#6 gamepad 3", "#7 (stage)");
        scroll(60, -1);
        click("gamepad 1");
        assertThat(world.get(engine.debug().inspected(), InputSource.class)).hasToString("gamepad 1");
        scroll(60, 5);
        click("-");
        assertThat(lines()).containsSequence("+(input devices)", " #7 (stage)");
    }

    @Test
    void theInspectedViewIsFramedBehindThePanelUntilItDies() {
        world.spawn(Transform.at(1000, 0), Camera.of(2));
        long crate = world.spawn(Transform.at(950, 0), Shape.rect(40, 10).withFill(RED));
        engine.debug().inspect(crate);
        draw();
        draw();
        int frame = 0xFFD040FF;
        assertPixel(99, 180, frame);
        assertPixel(100, 180, RED);
        assertPixel(147, 169, frame);
        assertThat(draw().rgba(149, 169)).isNotEqualTo(frame);
        world.destroy(crate);
        draw();
        assertPixel(99, 180, BLACK);
    }

    @Test
    void inALargerWindowItKeepsItsPixelsAndLeavesRoomForTheGame() {
        open(config -> config.size(320, 180).debug(true));
        assertThat(draw().rgba(0, 179)).isNotEqualTo(BLACK);
        engine.resize(1000, 540);
        assertThat(draw().rgba(980 - 332, 539)).isNotEqualTo(BLACK);
        assertPixel(980 - 333, 539, BLACK);
        click(980 - 332 + 150, 10);
        assertThat(lines()).anyMatch(line -> line.startsWith("last ms"));
        engine.resize(1, 1);
        assertThat(draw().rgba(0, 0)).isNotEqualTo(BLACK);
    }

    @Test
    void aClickOnAViewOrARowInspectsAndOnlyTheFirstReachesTheGame() {
        List<PointerEvent> events = new ArrayList<>();
        world.addSystem(Phase.UPDATE, context -> {
            Inbox<PointerEvent> inbox = context.inbox(PointerEvent.class);
            return delta -> inbox.forEach(events::add);
        });
        long tank = named("tank", Entity.NONE);
        long barrel = named("barrel", tank);
        world.set(barrel, Shape.rect(2000, 2000));
        engine.debug().show();
        draw();
        assertThat(rows()).containsExactly("tank");
        click("tank");
        assertThat(engine.debug().inspected()).isEqualTo(tank);
        assertThat(engine.input().justPressed(MouseButton.LEFT)).isFalse();
        scroll(100, 0);
        assertThat(events).allMatch(event -> event instanceof PointerMove && event.target() == Entity.NONE);
        click(20, 20);
        assertThat(engine.debug().inspected()).isEqualTo(barrel);
        assertThat(engine.input().justPressed(MouseButton.LEFT)).isTrue();
        assertThat(rows()).containsExactly("tank", "barrel");
        click("-");
        assertThat(rows()).containsExactly("tank");
    }

    @Test
    void itKeepsTheLast200MessagesAndTimesSystems() {
        world.addSystem(Phase.UPDATE, context -> new Steering());
        engine.debug().show();
        draw();
        for (int i = 0; i < 250; i++) {
            engine.scene().send(new Ping(i));
        }
        click("Messages");
        assertThat(lines())
                .filteredOn(line -> line.contains("Ping"))
                .first()
                .asString()
                .endsWith("=249]");
        scroll(100, -1000);
        assertThat(lines()).last().asString().endsWith("Ping[number=50]");
        click("Systems");
        assertThat(lines()).anyMatch(line -> line.matches(" +\\d+\\.\\d{3} +\\d+\\.\\d{3} UPDATE Steering"));
        click("Frame");
        assertThat(lines()).anyMatch(line -> line.matches("draw calls +1"));
    }

    @Test
    void itSaysWhichLoopsAreCompiled() {
        open(config -> config.size(480, 360).world(builder -> builder.compileLoops(LoopCompilation.ALWAYS)));
        world.spawn(new Ping(0));
        world.addSystem(Phase.UPDATE, "count", Each.update((Ping ping) -> new Ping(ping.number() + 1)));
        List<Row> kept = new ArrayList<>();
        world.query(Aspect.all(Ping.class)).forEach(kept::add);
        engine.debug().show();
        draw();
        click("Systems");

        assertThat(String.join(" ", lines()).replaceAll(" +", " "))
                .containsPattern("UPDATE count compiled forEach at DebugPanelTest.java:\\d+ over all\\(Ping\\) ")
                .containsPattern("outside systems not compiled forEach over all\\(Ping\\): .*add stays a call");
    }

    @Test
    void itsOwnRowsAreNoMessages() {
        world.addSystem(Phase.UPDATE, context -> {
            context.inbox(Object.class);
            return delta -> {};
        });
        engine.debug().show();
        draw();
        long crate = world.spawn();
        click("Messages");
        engine.frame(0.3f);
        assertThat(lines())
                .filteredOn(line -> line.contains("Object"))
                .containsExactly("1 ObjectAdded[object=#" + Entity.slot(crate) + "]");
    }

    @Test
    void scrollingARandomTreeShowsTheRowsOfAPlainWalk() {
        Random random = new Random(11);
        List<Long> all = new ArrayList<>();
        for (int i = 0; i < 120; i++) {
            all.add(named("e" + i, i == 0 || random.nextInt(5) == 0 ? Entity.NONE : all.get(random.nextInt(i))));
        }
        all.add(world.spawnLocal());
        world.setName(all.get(120), "local");
        all.forEach(engine.debug()::inspect);
        engine.debug().inspect(engine.scene().stage().id());
        draw();
        List<String> walk = new ArrayList<>();
        all.stream().filter(entity -> world.parent(entity) == Entity.NONE).forEach(root -> walk(root, walk));
        scroll(60, 1000);
        int builtIn = 2;
        int top = 0;
        for (int round = 0; round < 80; round++) {
            int notches = random.nextInt(13) - (round < 50 ? 8 : 3);
            scroll(60, notches);
            top = Math.max(0, Math.min(builtIn + walk.size() - 1, top - 3 * notches));
            assertThat(rows())
                    .as("round %d", round)
                    .isEqualTo(walk.subList(Math.max(0, top - builtIn), Math.min(walk.size(), top - builtIn + 15)));
        }
    }

    @Test
    void aMillionEntitiesTakeNoMoreRowsThanFit() {
        world.spawnMany(Template.of(new Ping(0)), 1_000_000);
        long last = named("last", Entity.NONE);
        int entities = world.size();
        engine.debug().inspect(last);
        draw();
        assertThat(rows()).last().isEqualTo("last");
        click(148 + 4 + 21 + 141, 29);
        assertThat(lines()).anyMatch(line -> line.matches(".*50\\d{4}.* Ping"));
        assertThat(world.size() - entities).isLessThan(100);
    }

    @Test
    void itChangesNoChecksum() {
        assertThat(play(true)).isEqualTo(play(false));
    }

    private long[] play(boolean debug) {
        open(config -> config.size(480, 360).debug(debug).world(settings -> settings.seed(5)));
        world.addSystem(Phase.FIXED, context -> {
            Inbox<Object> heard = context.inbox(Object.class);
            context.world();
            return delta -> {
                heard.forEach(event -> {
                    if (event instanceof Ping) {
                        world.spawn(Transform.at(world.random().nextFloat(), 0), Shape.rect(9, 9));
                    }
                });
                world.send(new Ping(world.size()));
            };
        });
        Random random = new Random(3);
        return LongStream.range(0, 60)
                .map(frame -> {
                    if (debug) {
                        engine.input().feed().moveTo(150 + random.nextInt(200), random.nextInt(200));
                        engine.input().feed().tap(MouseButton.LEFT);
                        engine.input().feed().scroll(random.nextInt(3) - 1);
                    }
                    engine.frame(1 / 60f);
                    return world.checksum();
                })
                .toArray();
    }

    private void walk(long entity, List<String> names) {
        names.add(world.name(entity));
        Arrays.stream(world.children(entity)).forEach(child -> walk(child, names));
    }

    private long named(String name, long parent) {
        long entity = world.spawn();
        world.setName(entity, name);
        world.setParent(entity, parent);
        return entity;
    }

    private List<Long> texts() {
        return Arrays.stream(world.query(Aspect.all(BitmapText.class)).toArray())
                .filter(text -> boundsOf(text) != null)
                .boxed()
                .sorted(Comparator.comparingDouble(text -> boundsOf(text).minY()))
                .toList();
    }

    private List<String> lines() {
        Map<Long, String> byHeight = new TreeMap<>();
        texts().stream()
                .sorted(Comparator.comparingDouble(text -> boundsOf(text).minX()))
                .forEach(text -> byHeight.merge((long) Math.round(boundsOf(text).minY()), said(text), String::concat));
        return List.copyOf(byHeight.values());
    }

    /** The names in the tree, which begin with a small letter. */
    private List<String> rows() {
        return texts().stream()
                .filter(text -> boundsOf(text).minY() < 188 && said(text).matches(".* [a-z]\\w*"))
                .map(text -> said(text).substring(said(text).lastIndexOf(' ') + 1))
                .toList();
    }

    private String said(long text) {
        return world.get(text, BitmapText.class).text();
    }

    private Bounds boundsOf(long text) {
        return engine.renderer().bounds(text);
    }

    private void click(String ending) {
        Bounds box = boundsOf(texts().stream()
                .filter(text -> said(text).endsWith(ending))
                .findFirst()
                .orElseThrow());
        click(box.minX() + 2, box.minY() + 5);
    }

    private void click(float x, float y) {
        engine.input().feed().moveTo(x, y);
        engine.input().feed().tap(MouseButton.LEFT);
        draw();
    }

    private void scroll(float y, float notches) {
        engine.input().feed().moveTo(300, y);
        engine.input().feed().scroll(notches);
        engine.frame(1 / 60f);
    }
}
