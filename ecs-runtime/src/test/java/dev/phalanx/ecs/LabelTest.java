package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Health;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tags, flags and states. */
class LabelTest {
    private final World world = new World();

    private long[] matches(Aspect aspect) {
        return world.query(aspect).toArray();
    }

    @Test
    void aspectsCombineTagsFlagsAndStates() {
        long[] ids = Fixtures.spawnHealths(world, 4);
        world.addTag(ids[0], "enemy");
        world.addTag(ids[1], "enemy");
        world.addTag(ids[1], "boss");
        world.setFlag(ids[1], 1);
        world.setFlag(ids[2], 128);
        world.setState(ids[2], -7);
        world.setState(ids[3], 2);
        Aspect all = Aspect.all(Health.class);

        assertThat(matches(all.tag("enemy"))).containsExactly(ids[0], ids[1]);
        assertThat(matches(all.tag("enemy", "boss"))).containsExactly(ids[1]);
        assertThat(matches(all.tag("enemy").withoutTag("boss"))).containsExactly(ids[0]);
        assertThat(matches(all.anyTag("boss", "unknown"))).containsExactly(ids[1]);
        assertThat(matches(all.tag("Enemy"))).isEmpty();
        assertThat(matches(all.flag(128))).containsExactly(ids[2]);
        assertThat(matches(all.anyFlag(1, 128))).containsExactly(ids[1], ids[2]);
        assertThat(matches(all.withoutFlag(1, 128))).containsExactly(ids[0], ids[3]);
        assertThat(matches(all.state(0))).containsExactly(ids[0], ids[1]);
        assertThat(matches(all.state(-7))).containsExactly(ids[2]);
        assertThat(matches(all.anyState(0, 2))).containsExactly(ids[0], ids[1], ids[3]);
        assertThat(matches(all.withoutState(0, 2))).containsExactly(ids[2]);
    }

    @Test
    void editsTellWhetherTheyChangedAnythingAndMoveNoRow() {
        long[] ids = Fixtures.spawnHealths(world, 3);

        assertThat(List.of(world.addTag(ids[0], "a"), world.addTag(ids[0], "a"), world.removeTag(ids[1], "a")))
                .containsExactly(true, false, false);
        assertThat(List.of(world.setFlag(ids[0], 3), world.setFlag(ids[0], 3), world.clearFlag(ids[0], 4)))
                .containsExactly(true, false, false);
        world.setState(ids[0], 5);

        assertThat(matches(Aspect.all())).containsExactly(ids);
        assertThat(world.extensions().data().tables()).hasSize(1);
    }

    @Test
    void labelsFollowTheirEntityAndDoNotPassToTheSlotsNextOwner() {
        long entity = world.spawn(
                Template.of().withTag("b").withTag("a").withFlag(9).withState(1).withState(4));
        world.set(entity, new Health(1));
        assertThat(matches(Aspect.all(Health.class).tag("a").flag(9).state(4))).containsExactly(entity);
        assertThat(world.tags(entity)).containsExactly("a", "b");

        world.destroy(entity);
        long next = world.spawn(new Health(2));

        assertThat(Entity.slot(next)).isEqualTo(Entity.slot(entity));
        assertThat(world.tags(next)).isEmpty();
        assertThat(world.flags(next)).isEmpty();
        assertThat(world.state(next)).isZero();
    }

    @Test
    void aChangeOfStateIsOneEvent() {
        long entity = world.spawn(Template.of().withState(1));
        Watch watch = world.watch(Aspect.all().anyState(1, 2));
        watch.clear();

        world.setState(entity, 2);
        assertThat(watch.changed().size() + watch.removed().size()).isZero();

        world.setState(entity, 0);
        assertThat(watch.removed().toArray()).containsExactly(entity);
    }

    @Test
    void aGameMayGoThroughMoreLabelsThanTheLimit() {
        Template tagged = Template.of().withTag("rare");
        Query rare = world.query(Aspect.all().tag("rare"));
        world.destroy(world.spawn(tagged));
        long entity = world.spawn();
        for (int i = 1; i < 20_000; i++) {
            world.setState(entity, i);
            world.removeTag(entity, "t" + (i - 1));
            world.addTag(entity, "t" + i);
            assertThat(rare.count()).isZero();
        }

        long again = world.spawn(tagged);
        assertThat(rare.toArray()).containsExactly(again);
        assertThat(world.tags(entity)).containsExactly("t19999");
        assertThat(matches(Aspect.all().state(19_999))).containsExactly(entity);
    }

    @Test
    void theLabelAfterTheLastIsRefusedAndChangesNothing() {
        long entity = world.spawn();
        IntStream.range(0, 16_384).forEach(i -> world.addTag(entity, "t" + i));

        assertThatThrownBy(() -> world.setState(entity, 1)).hasMessageContaining("at most 16384 distinct tags");
        assertThatThrownBy(() -> world.spawn(Template.of().withTag("more"))).hasMessageContaining("\"more\"");
        assertThat(world.state(entity)).isZero();
        assertThat(world.size()).isEqualTo(1);

        world.removeTag(entity, "t0");
        assertThat(world.addTag(entity, "more")).isTrue();
    }

    @Test
    void slipsAreExplained() {
        long entity = world.spawn();
        assertThatThrownBy(() -> world.setFlag(entity, 0)).hasMessageContaining("from 1 to 128");
        assertThatThrownBy(() -> Aspect.all().flag(129)).hasMessageContaining("no flag 129");
        assertThatThrownBy(() -> world.addTag(entity, null)).hasMessageContaining("the tag is null");
        assertThatThrownBy(() -> Aspect.all().state(1).state(2)).hasMessageContaining("use anyState");
        assertThatThrownBy(() -> Aspect.all().tag("a").withoutTag("a")).hasMessageContaining("tag \"a\"");
    }
}
