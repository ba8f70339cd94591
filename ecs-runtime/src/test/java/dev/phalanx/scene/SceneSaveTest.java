package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.EntityId;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.spatial.SpatialTypes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A behaviour or attribute never ends up on another object, and attributes are kept with their own. */
class SceneSaveTest extends SceneFixture {
    record Pet(@EntityId long entity) {}

    private static final SaveFormat FORMAT = SaveFormat.builder()
            .include(SpatialTypes.SAVED)
            .type("pet", Pet.class)
            .build();
    private static final Attribute<Integer> GOLD = Attribute.of("gold");
    private static final Attribute<List<String>> ITEMS = Attribute.of("items");
    private static final Attribute<Pet> PET = Attribute.of("pet");
    private static final Attribute<Thread> WORKER = Attribute.ofTransient("worker");

    @Test
    void aLoadBringsTheSavedAttributesAndEndsWhatWasOnTheOldBearersOfItsIds() {
        GameObject logo = object("logo");
        logo.setAttribute(GOLD, 1);
        logo.setAttribute(ARMOUR, 1);
        logo.setAttribute(WORKER, Thread.currentThread());
        running(logo, new Probe("logo").on("finish", self -> self.owner().destroy()));
        new Chain().waitTime(1).destroy().runOn(logo);
        scene.callWithDelay(1, logo::destroy);
        running(scene.stage(), "global");
        scene.setGlobalAttribute(ARMOUR, 1);
        scene.setGlobalAttribute(WORKER, Thread.currentThread());
        log.clear();

        load(saved(hero()));
        IntStream.range(0, 8).forEach(frame -> update());

        GameObject hero = scene.findByName("hero");
        assertThat(hero).isEqualTo(logo);
        assertThat(hero.behaviours()).isEmpty();
        assertThat(hero.attributes())
                .isEqualTo(Map.of(
                        GOLD,
                        500,
                        ITEMS,
                        List.of("rope"),
                        PET,
                        new Pet(scene.findByName("dog").id())));
        assertThat(log).startsWith("logo.finish", "logo.detach", "logo.remove", "global.update");
        assertThat(scene.stage().attributes()).containsOnlyKeys(GOLD, WORKER);
    }

    /** It was written from {@link #hero}. */
    @Test
    void theFileOfFormat2HasItsAttributesAndRareTags() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("hero-2.save")) {
            byte[] file = in.readAllBytes();
            assertThat(saved(hero())).isEqualTo(file);
            load(file);
        }
        GameObject hero = scene.findByName("hero");

        assertThat(hero.attribute(GOLD)).isEqualTo(500);
        assertThat(scene.findAllByTag("rare")).containsExactly(scene.findByName("dog"));
        hero.setAttribute(GOLD, 7);
        assertThat(hero.attributes()).hasSize(3).containsEntry(GOLD, 7);
        assertThat(hero.removeAttribute(GOLD)).isTrue();
        assertThat(hero.findAttribute(GOLD)).isNull();
    }

    @Test
    void aMergeBringsAttributesWithTheirLinks() {
        object("first");

        FORMAT.merge(world, new ByteArrayInputStream(saved(hero())));

        assertThat(scene.findByName("hero").attribute(PET).entity())
                .isEqualTo(scene.findByName("dog").id());
        assertThat(scene.findGlobalAttribute(GOLD)).isNull();
    }

    @Test
    void aRestoreRewindsAMutableAttribute() {
        GameObject hero = object("hero");
        hero.setAttribute(ITEMS, new ArrayList<>(List.of("rope")));
        Snapshot snapshot = world.snapshot();

        for (int round = 0; round < 2; round++) {
            hero.attribute(ITEMS).clear();
            hero.setAttribute(GOLD, 1);
            world.restore(snapshot);
            assertThat(hero.attributes()).isEqualTo(Map.of(ITEMS, List.of("rope")));
        }
    }

    @Test
    void anAttributeThatCannotBeKeptIsRefusedByName() {
        GameObject hero = object("hero");
        Attribute<Thread> thread = Attribute.of("thread");
        hero.setAttribute(thread, Thread.currentThread());
        assertThatIllegalStateException().isThrownBy(world::snapshot).withMessageContaining("the attribute thread");
        assertThatThrownBy(() -> saved(world)).hasMessageContainingAll("\"thread\"", "ofTransient");

        hero.removeAttribute(thread);
        hero.setAttribute(GOLD, 1);
        hero.setAttribute(Attribute.of("gold"), 2);
        assertThatThrownBy(() -> saved(world)).hasMessageContaining("two attributes named \"gold\"");
    }

    @Test
    void aSnapshotOfAnAbandonedFutureGivesItsObjectsNoBehaviourOfThePresent() {
        GameObject old = object("old");
        running(old, "old");
        Snapshot fork = world.snapshot();
        GameObject orc = object("orc");
        Snapshot future = world.snapshot();
        world.restore(fork);
        GameObject bomb = object("bomb");
        running(bomb, "bomb");
        bomb.setAttribute(WORKER, Thread.currentThread());
        log.clear();

        world.restore(future);
        update();

        assertThat(bomb).isEqualTo(orc);
        assertThat(orc.attributes()).isEmpty();
        expect("bomb.finish", "bomb.detach", "bomb.remove", "old.update");
        running(orc, "orc");
        world.restore(future);
        assertThat(orc.behaviours()).hasSize(1);
    }

    @Test
    void eachBuildHasItsOwnMutableValues() {
        record Bag(List<String> items) {}
        GameObjectBuilder orc =
                scene.builder().with(new Bag(new ArrayList<>())).withAttribute(ITEMS, new ArrayList<>());

        for (int i = 0; i < 3; i++) {
            GameObject built = orc.build();
            assertThat(built.get(Bag.class).items()).isEmpty();
            assertThat(built.attribute(ITEMS)).isEmpty();
            built.get(Bag.class).items().add("axe");
            built.attribute(ITEMS).add("axe");
        }
        StringBuilder text = new StringBuilder();
        GameObjectBuilder once = scene.builder().with(text);
        assertThat(once.build().get(StringBuilder.class)).isSameAs(text);
        assertThatIllegalStateException().isThrownBy(once::build).withMessageContainingAll("StringBuilder", "copier");
    }

    private static World hero() {
        World played = new World();
        Scene own = Scene.install(played);
        GameObject hero = own.builder()
                .withName("hero")
                .withAttribute(GOLD, 500)
                .withAttribute(ITEMS, List.of("rope"))
                .build();
        IntStream.range(0, 40).forEach(i -> own.builder().build());
        hero.setAttribute(
                PET,
                new Pet(own.builder().withName("dog").withTag("rare").build().id()));
        own.setGlobalAttribute(GOLD, 9);
        return played;
    }

    private static byte[] saved(World world) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        FORMAT.save(world, out);
        return out.toByteArray();
    }

    private void load(byte[] file) {
        FORMAT.load(world, new ByteArrayInputStream(file));
    }
}
