package dev.phalanx.save;

import static dev.phalanx.save.Saves.bytes;
import static dev.phalanx.save.Saves.format;
import static dev.phalanx.save.Saves.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Transient;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.state.Merged;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What could not be loaded again is refused when it is saved, before a byte is written. */
class UnsavableTest {
    record Health(int points) {}

    record Frozen() {}

    record Any(Object value) {}

    record Chain(LinkedList<String> links) {}

    @Transient
    record Cache(int hits) {}

    record Unit(int points, Cache cache, Thread worker, List<Object> things) {}

    interface Mind {}

    record Plan(int steps) implements Mind {}

    @Transient
    record Dream(int steps) implements Mind {}

    private final World world = new World();

    @Test
    void anUnregisteredComponentMarkerResourceOrUnreadEventIsNamed() {
        long entity = world.spawn(new Health(1));
        assertRefused(format(), "Health", "neither registered nor transient");
        world.remove(entity, Health.class);
        world.set(entity, new Frozen());
        assertRefused(format(), "Frozen", "neither registered nor transient");
        world.destroy(entity);
        world.setResource(new Health(1));
        assertRefused(format(), "resource Health");
        world.removeResource(Health.class);
        world.addSystem(Phase.FIXED, context -> {
            context.inbox(Record.class);
            return delta -> {};
        });
        world.send(new Health(1));
        assertRefused(format(), "has yet to read", "event Health");
        world.step();
        world.send(new Cache(1));
        world.spawnLocal(new Health(1));

        assertThat(Saves.loaded(format(), bytes(format(), world)).checksum()).isEqualTo(world.checksum());
    }

    @Test
    void aValueThatCouldNotBeBuiltAgainIsNamedWithItsField() {
        SaveFormat format = format("any", Any.class, "chain", Chain.class);
        long entity = world.spawn(new Any(List.of(new HashMap<>())));
        assertRefused(format, "Any.value", "HashMap", "no Codec");
        world.set(entity, new Any(new Health(1)));
        assertRefused(format, "Any.value", "Health", "neither registered");
        world.set(entity, new Any(new String[0]));
        assertRefused(format, "Any.value", "String[]");
        List<Object> loop = new ArrayList<>();
        loop.add(loop);
        world.set(entity, new Any(loop));
        assertRefused(format, "Any.value", "hold themselves");
        world.remove(entity, Any.class);
        world.set(entity, new Chain(new LinkedList<>()));
        assertRefused(format, "Chain.links", "declare it as a List");
    }

    @Test
    void whateverDepthCanBeSavedCanBeLoaded() {
        SaveFormat format = format("any", Any.class);
        Object value = "core";
        for (int depth = 1; depth < 200; depth++) {
            value = List.of(value);
        }
        long entity = world.spawn(new Any(value));

        assertThat(Saves.loaded(format, bytes(format, world)).checksum()).isEqualTo(world.checksum());
        world.set(entity, new Any(List.of(value)));
        assertRefused(format, "200 deep");
    }

    @Test
    void aCodecThatThrowsIsNamed() {
        World coded = World.builder()
                .codec(Thread.class, Codec.of(String.class, thread -> null, Thread::new))
                .build();
        coded.spawn(new Any(new Thread()));

        assertThat(refusal(() -> bytes(format("any", Any.class, "thread", Thread.class), coded)))
                .hasMessageContainingAll("Any.value", "codec of Thread gave null");
    }

    @Test
    void aWorldThatLacksTheCodecIsToldSo() {
        record Note(StringBuilder text) {}
        World coded = World.builder()
                .codec(StringBuilder.class, Codec.of(String.class, StringBuilder::toString, StringBuilder::new))
                .build();
        coded.spawn(new Note(new StringBuilder()));
        SaveFormat format = format("note", Note.class);

        assertThat(refusal(() -> Saves.loaded(format, bytes(format, coded))))
                .hasMessageContainingAll("field text", "codec, and this world has none for StringBuilder");
    }

    @Test
    void transientFieldsAndValuesComeBackAsZeroAndNull() {
        World.Builder settings = World.builder().transientType(Thread.class);
        World saved = settings.build();
        World loaded = settings.build();
        long entity = saved.spawn(new Unit(3, new Cache(5), new Thread(), List.of("a", new Cache(1))));
        format("unit", Unit.class).load(loaded, Saves.in(bytes(format("unit", Unit.class), saved)));

        assertThat(loaded.get(entity, Unit.class)).isEqualTo(new Unit(3, new Cache(0), null, Arrays.asList("a", null)));
        assertThat(loaded.checksum()).isEqualTo(saved.checksum());
    }

    @Test
    void aTransientObjectUnderASavedSupertypeIsLeftOutButStaysOnAPin() {
        SaveFormat format = format("health", Health.class, "mind", Mind.class, "plan", Plan.class);
        long pin = world.spawn();
        world.extensions().pin(pin);
        long dreamer = world.spawn(new Health(1));
        long planner = world.spawn(new Health(2));
        world.set(pin, Mind.class, new Dream(7));
        world.set(dreamer, Mind.class, new Dream(8));
        world.set(planner, Mind.class, new Plan(9));
        long checksum = world.checksum();

        Merged merged = format.merge(new World(), Saves.in(bytes(out -> format.saveSubtree(world, dreamer, out))));
        format.load(world, Saves.in(bytes(format, world)));

        assertThat(merged.entities()).hasSize(1);
        assertThat(world.get(pin, Mind.class)).isEqualTo(new Dream(7));
        assertThat(world.has(dreamer, Mind.class)).isFalse();
        assertThat(world.get(dreamer, Health.class)).isEqualTo(new Health(1));
        assertThat(world.get(planner, Mind.class)).isEqualTo(new Plan(9));
        assertThat(world.checksum()).isEqualTo(checksum);
    }

    private void assertRefused(SaveFormat format, String... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        SaveException refusal = refusal(() -> format.save(world, out));

        assertThat(refusal.reason()).isEqualTo(SaveException.Reason.UNSAVABLE);
        assertThat(refusal).hasMessageContainingAll(words);
        assertThat(out.size()).isZero();
    }
}
