package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Frozen;
import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Position;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class ComponentTest {
    private record Everything(boolean a, byte b, short c, char d, int e, long f, float g, double h, String text) {}

    private record Box(Position corner, Vector2f size, Vector3fc normal, Quaternionf turn) {}

    private record Chain(int value, Chain next) {}

    private record Positive(int value) {
        Positive {
            if (value <= 0) {
                throw new IllegalArgumentException("not positive");
            }
        }
    }

    private enum Mood {
        CALM,
        WILD {
            @Override
            public String toString() {
                return "wild";
            }
        }
    }

    private final World world = new World();

    private static Box box() {
        return new Box(new Position(1, 2), new Vector2f(3, 4), new Vector3f(5, 6, 7), new Quaternionf(1, 2, 3, 4));
    }

    private static Everything everything(int i) {
        return new Everything(
                i % 2 == 0,
                (byte) i,
                (short) -i,
                (char) i,
                i * 3,
                -1L << i,
                i / 3f,
                i / 7d,
                i % 5 == 0 ? null : "t" + i);
    }

    @Test
    void everyKindOfFieldSurvivesGrowthMovesAndHoles() {
        long[] ids = IntStream.range(0, 300)
                .mapToLong(i -> world.spawn(everything(i)))
                .toArray();
        for (int i = 0; i < ids.length; i += 3) {
            world.set(ids[i], new Health(i));
        }
        assertThat(world.query(Aspect.all(Health.class)).count()).isEqualTo(100);
        for (int i = 0; i < ids.length; i++) {
            assertThat(world.get(ids[i], Everything.class)).isEqualTo(everything(i));
        }
    }

    @Test
    void everyKindOfFieldHasAHandle() {
        long entity = world.spawn(everything(1));
        Mapper<Everything> mapper = world.mapper(Everything.class);
        world.query(Aspect.all(Everything.class)).forEach(row -> {
            mapper.booleanField(Everything::a).set(row, true);
            mapper.byteField(Everything::b).add(row, (byte) 1);
            mapper.shortField(Everything::c).add(row, (short) 4);
            mapper.charField(Everything::d).set(row, 'z');
            mapper.refField(Everything::text).set(row, "new");
        });
        mapper.intField(Everything::e).add(entity, 2);
        mapper.longField(Everything::f).set(entity, 6);
        mapper.floatField(Everything::g).set(entity, 7);
        mapper.doubleField(Everything::h).set(entity, 8);

        assertThat(mapper.get(entity)).isEqualTo(new Everything(true, (byte) 2, (short) 3, 'z', 5, 6, 7, 8, "new"));
        List<String> texts = new ArrayList<>();
        world.query(Aspect.all(Everything.class)).forEachChunk(chunk -> {
            String[] column = mapper.refField("text", String.class).read(chunk);
            texts.add(column[chunk.from()]);
        });
        assertThat(texts).containsExactly("new");
    }

    @Test
    void nestedRecordsAndVectorsAreCopiedInAndOut() {
        Box box = box();
        long entity = world.spawn(box);
        box.size().set(0, 0);
        world.get(entity, Box.class).turn().identity();

        assertThat(world.get(entity, Box.class)).isEqualTo(box());
        assertThat(world.mapper(Box.class).floatField("corner.y").get(entity)).isEqualTo(2);
        assertThat(world.mapper(Box.class).floatField("turn.w").get(entity)).isEqualTo(4);
    }

    @Test
    void aNullNestedValueIsRefusedBeforeAnythingIsWritten() {
        long boxed = world.spawn(box());
        long bare = world.spawn();
        Box broken = new Box(new Position(9, 9), new Vector2f(9, 9), null, new Quaternionf());

        assertThatThrownBy(() -> world.set(boxed, broken)).hasMessageContaining("Box.normal is null");
        assertThatThrownBy(() -> world.set(bare, broken)).hasMessageContaining("Box.normal is null");
        assertThatThrownBy(() -> world.spawn(new Frozen(), broken)).hasMessageContaining("Box.normal is null");
        assertThat(world.get(boxed, Box.class)).isEqualTo(box());
        assertThat(world.componentTypes(bare)).isEmpty();
        assertThat(world.componentTypes(world.spawn(box()))).containsExactly(Box.class);
        assertThat(world.size()).isEqualTo(3);
    }

    @Test
    void recursiveAndLocalRecordsWork() {
        record Local(int value) {}
        Chain chain = new Chain(1, new Chain(2, null));
        long entity = world.spawn(chain, new Local(3));
        assertThat(world.get(entity, Chain.class)).isEqualTo(chain);
        assertThat(world.get(entity, Local.class)).isEqualTo(new Local(3));
    }

    @Test
    void otherObjectsAreHeldByReference() {
        StringBuilder body = new StringBuilder();
        long entity = world.spawn(body, Mood.CALM);
        world.set(entity, CharSequence.class, "text");
        world.set(entity, Mood.WILD);

        assertThat(world.get(entity, StringBuilder.class)).isSameAs(body);
        assertThat(world.get(entity, CharSequence.class)).isEqualTo("text");
        assertThat(world.get(entity, Mood.class)).isEqualTo(Mood.WILD);
        assertThat(world.has(entity, String.class)).isFalse();
    }

    @Test
    void aMarkerMovesNoRow() {
        long[] ids = Fixtures.spawnHealths(world, 5);
        world.set(ids[1], new Frozen());
        assertThat(world.query(Aspect.all(Health.class)).toArray()).containsExactly(ids);
        assertThat(world.query(Aspect.all(Frozen.class)).toArray()).containsExactly(ids[1]);
        assertThat(world.get(ids[1], Frozen.class)).isEqualTo(new Frozen());
    }

    @Test
    void aWrongFieldFailsWhenTheHandleIsMadeAndListsTheFields() {
        Mapper<Position> positions = world.mapper(Position.class);
        assertThatThrownBy(() -> positions.floatField("z"))
                .hasMessageContainingAll("Position", "\"z\"", "float x, float y");
        assertThatThrownBy(() -> positions.intField("x"))
                .hasMessageContainingAll("Position.x is of type float, not int");
        assertThatThrownBy(() -> positions.doubleField(Position::x)).hasMessageContaining("not double");
        assertThatThrownBy(() -> positions.floatField(p -> p.x() + 1))
                .hasMessageContainingAll("no accessor", "float x, float y");
        assertThatThrownBy(() -> positions.intField(Position::hashCode)).hasMessageContaining("no accessor");
        assertThatThrownBy(() -> positions.refField(Position::x)).hasMessageContaining("use floatField");
    }

    @Test
    void aHandleOnAnEntityWithoutTheComponentNamesBoth() {
        world.spawn(new Position(1, 1));
        long entity = world.spawn(new Health(1));
        FloatField x = world.mapper(Position.class).floatField("x");
        Query query = world.query(Aspect.all(Health.class));
        List<Runnable> calls = List.of(
                () -> x.get(entity),
                () -> x.set(entity, 1),
                () -> query.forEach(x::get),
                () -> query.forEach(row -> x.set(row, 1)),
                () -> query.forEachChunk(x::read),
                () -> query.forEach(world.mapper(Position.class)::get));
        for (Runnable call : calls) {
            assertThatThrownBy(call::run).hasMessageContainingAll(Entity.toString(entity), "Position");
        }
    }

    @Test
    void handlesBypassConstructorChecks() {
        long entity = world.spawn(new Positive(1));
        IntField value = world.mapper(Positive.class).intField(Positive::value);
        value.set(entity, -1);
        assertThat(value.get(entity)).isEqualTo(-1);
        assertThatThrownBy(() -> world.get(entity, Positive.class)).hasMessage("not positive");
    }

    @Test
    void commonSlipsInASpawnAreExplained() {
        assertThatThrownBy(() -> world.spawn(new Health(1), new Health(2))).hasMessageContaining("two Health");
        assertThatThrownBy(() -> world.spawn(new Health(1), null)).hasMessageContaining("cannot be null");
        assertThatThrownBy(() -> world.spawn(Frozen.class)).hasMessageContaining("pass an instance");
        assertThatThrownBy(() -> world.spawn(Template.of(), new Health(1)))
                .hasMessageContaining("a Template is no component");
        assertThat(world.size()).isZero();
    }

    @Test
    void aspectsStayExactAcrossTheWordsOfTheMask() {
        // Array classes of rising depth are 300 distinct types.
        List<Class<?>> types = Stream.of(int.class, long.class)
                .flatMap(element -> Stream.<Class<?>>iterate(element.arrayType(), Class::arrayType)
                        .limit(150))
                .toList();
        Query early = world.query(Aspect.all(types.get(0)));
        long[] ids = types.stream()
                .mapToLong(type -> world.spawn(Array.newInstance(type.getComponentType(), 0)))
                .toArray();

        assertThat(early.toArray()).containsExactly(ids[0]);
        for (int i : new int[] {31, 32, 62, 63, 64, 126, 127, 128, 299}) {
            assertThat(world.query(Aspect.all(types.get(i))).toArray()).containsExactly(ids[i]);
            assertThat(world.query(Aspect.all().exclude(types.get(i))).toArray())
                    .hasSize(299)
                    .doesNotContain(ids[i]);
        }
    }

    @Test
    void theTableAfterTheLastIsRefusedAndChangesNothing() {
        List<Object> values = Stream.<Class<?>>iterate(int.class, Class::arrayType)
                .limit(16)
                .map(element -> Array.newInstance(element, 0))
                .toList();
        long entity = world.spawn();
        // A Gray code passes through every set of the 16 types, one edit at a time.
        IntConsumer toggle = step -> {
            Object value = values.get(Integer.numberOfTrailingZeros(step));
            if (!world.remove(entity, value.getClass())) {
                world.set(entity, value);
            }
        };
        IntStream.range(1, 65_535).forEach(toggle);
        List<Class<?>> before = world.componentTypes(entity);

        assertThatThrownBy(() -> toggle.accept(65_535)).hasMessageContaining("at most 65535 tables");
        assertThat(world.query(Aspect.all(before.toArray(Class<?>[]::new))).toArray())
                .containsExactly(entity);
        assertThat(world.componentTypes(entity)).hasSize(2).isEqualTo(before);
    }

    @Test
    void equalAspectsAreEqualValues() {
        Aspect aspect = Aspect.all(Position.class, Health.class).exclude(Frozen.class);
        assertThat(aspect)
                .isEqualTo(Aspect.all(Health.class).exclude(Frozen.class).and(Position.class))
                .hasSameHashCodeAs(Aspect.all(Health.class, Position.class).exclude(Frozen.class))
                .hasToString("all(Position, Health).exclude(Frozen)");
        assertThatThrownBy(() -> aspect.exclude(Health.class)).hasMessageContaining("both require and exclude Health");
    }
}
