package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import dev.phalanx.render.Sampling;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Typeface;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Mesh;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** Draws crisp views at random places, flips, quarter turns and whole scales, and counts how often each texel shows. */
final class TexelCheck {
    private static final int CELL = 100;
    private static final int ACROSS = 3;
    private static final float[] FRACTIONS = {0, 0.5f, 0.25f, 0.5f + 1 / 64f, 0.5f - 1 / 64f, 0.5f + 1 / 512f};
    private static final Shader PLAIN = Shader.ofSource("void main() { fragColor = image(vUV); }");

    /** A view, and how many of its own square units each colour takes. */
    private record Case(Object view, Map<Integer, Integer> areas) {}

    private final Random random;
    private final Engine engine;
    private final int resolution;
    private int images;

    private TexelCheck(Random random, Engine engine, int resolution) {
        this.random = random;
        this.engine = engine;
        this.resolution = resolution;
    }

    /** For another driver, which is chosen when a process starts. */
    public static void main(String[] arguments) {
        System.out.println(run(Long.parseLong(arguments[0]), Integer.parseInt(arguments[1])));
    }

    /** Returns the driver's name. */
    static String run(long seed, int rounds) {
        Random random = new Random(seed);
        String driver = null;
        for (int resolution = 1; resolution <= 3; resolution++) {
            try (Engine engine = Engine.open(EngineConfig.builder()
                    .size(CELL * ACROSS + random.nextInt(2), CELL * ACROSS + random.nextInt(2))
                    .resolution(resolution)
                    .offscreen(true)
                    .build())) {
                engine.assets().onError(error -> {
                    throw error;
                });
                TexelCheck check = new TexelCheck(random, engine, resolution);
                for (int round = 0; round < rounds; round++) {
                    check.drawOnce();
                }
                driver = engine.renderer().context().driver();
            }
        }
        return driver;
    }

    private void drawOnce() {
        World world = engine.world();
        world.query(Aspect.all()).destroyAll();
        float shiftX = random.nextInt(-3000, 3000);
        float shiftY = random.nextInt(-3000, 3000);
        float middle = CELL * ACROSS / 2f;
        world.spawn(Transform.at(shiftX + middle + fraction(), shiftY + middle + fraction()), Camera.of(1));
        if (random.nextBoolean()) {
            // A smooth picture in the batch has another shader draw all of it.
            String smooth = add(Pixels.paint(2, 2, (x, y) -> 0));
            engine.renderer().setSampling(smooth, Sampling.LINEAR);
            world.spawn(Transform.at(shiftX + middle, shiftY), Sprite.of(smooth).withSize(9, 9));
        }
        List<Case> cases = new ArrayList<>();
        List<Transform> places = new ArrayList<>();
        for (int i = 0; i < ACROSS * ACROSS; i++) {
            int column = i % ACROSS;
            int row = i / ACROSS;
            cases.add(someCase());
            places.add(new Transform(
                    shiftX + (column + 0.5f) * CELL + fraction(),
                    shiftY + (row + 0.5f) * CELL + fraction(),
                    (float) (random.nextInt(4) * Math.PI / 2),
                    wholeScale(),
                    wholeScale()));
            world.spawn(places.get(i), cases.get(i).view);
        }
        engine.frame(0);
        Pixels picture = engine.screenshot();
        for (int i = 0; i < cases.size(); i++) {
            int each =
                    Math.round(Math.abs(places.get(i).scaleX() * places.get(i).scaleY())) * resolution * resolution;
            Map<Integer, Integer> expected = new HashMap<>(cases.get(i).areas);
            expected.replaceAll((color, area) -> area * each);
            assertThat(count(picture, i))
                    .as("%s at %s, resolution %d", cases.get(i).view, places.get(i), resolution)
                    .containsAllEntriesOf(expected);
        }
    }

    private Case someCase() {
        int width = random.nextInt(3, 14);
        int height = random.nextInt(3, 14);
        Sprite sprite = Sprite.of(chart(width, height)).withFlip(random.nextBoolean(), random.nextBoolean());
        int times = random.nextInt(1, 3);
        return switch (random.nextInt(7)) {
            case 0 -> new Case(sprite, areas(width, height, (x, y) -> 1));
            case 1 -> new Case(Mesh.of(chart(width, height), PLAIN), areas(width, height, (x, y) -> 1));
            case 2 ->
                new Case(
                        sprite.withImage(chart(3 * width + 4, height + 2))
                                .withSheet(3, 1, 1, 1)
                                .withFrame(1),
                        areas(2 * width + 2, height + 1, (x, y) -> x >= width + 2 && y >= 1 ? 1 : 0));
            case 3 ->
                new Case(
                        sprite.withTiling(fraction() + 3, fraction() - 2).withSize(times * width, 2 * height),
                        areas(width, height, (x, y) -> 2 * times));
            case 4 ->
                new Case(
                        sprite.withNineSlice(1, 1, 1, 1).withSize(2 + times * (width - 2), 2 + 2 * (height - 2)),
                        areas(
                                width,
                                height,
                                (x, y) -> (x % (width - 1) == 0 ? 1 : times) * (y % (height - 1) == 0 ? 1 : 2)));
            // The middle is stretched by any factor, and the corners must still be whole.
            case 5 ->
                new Case(
                        Sprite.of(chart(9, 9))
                                .withNineSlice(4, 3, 2, 4)
                                .withSize(random.nextFloat(8, 28), random.nextFloat(8, 28)),
                        areas(9, 9, (x, y) -> (x < 4 || x >= 7) && (y < 3 || y >= 5) ? 1 : 0));
            default -> someText();
        };
    }

    /** The font has one colour, so it is the letters' texels together that are counted. */
    private Case someText() {
        String text = random.ints(random.nextInt(1, 5), '!', '~')
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        int inked = 0;
        for (char letter : text.toCharArray()) {
            Pixels glyph = Typeface.builtIn().glyph(letter, 8).pixels();
            for (int i = 0; i < glyph.width() * glyph.height(); i++) {
                inked += glyph.rgba(i % glyph.width(), i / glyph.width()) & 1;
            }
        }
        return new Case(BitmapText.of(text), Map.of(0xFFFFFFFF, inked));
    }

    private String chart(int width, int height) {
        return add(Pixels.paint(width, height, TexelCheck::colorOf));
    }

    private String add(Pixels pixels) {
        engine.assets().add("image" + images, pixels);
        return "image" + images++;
    }

    private static int colorOf(int x, int y) {
        return (5 * x + 5) << 24 | (5 * y + 5) << 16 | 0xFF;
    }

    private static Map<Integer, Integer> areas(int width, int height, Pixels.Painter area) {
        Map<Integer, Integer> areas = new HashMap<>();
        for (int i = 0; i < width * height; i++) {
            areas.put(colorOf(i % width, i / width), area.rgba(i % width, i / width));
        }
        areas.values().removeIf(count -> count == 0);
        return areas;
    }

    private Map<Integer, Integer> count(Pixels picture, int cell) {
        Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
        int side = CELL * resolution;
        for (int i = 0; i < side * side; i++) {
            counts.addTo(picture.rgba(cell % ACROSS * side + i % side, cell / ACROSS * side + i / side), 1);
        }
        return counts;
    }

    private float fraction() {
        return random.nextBoolean() ? FRACTIONS[random.nextInt(FRACTIONS.length)] : random.nextFloat();
    }

    private int wholeScale() {
        return random.nextInt(1, 4) * (random.nextBoolean() ? 1 : -1);
    }
}
