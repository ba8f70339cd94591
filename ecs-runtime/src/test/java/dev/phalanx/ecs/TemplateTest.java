package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Frozen;
import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Label;
import dev.phalanx.ecs.Fixtures.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class TemplateTest {
    private record Size(Vector2f value) {}

    private final World world = new World();
    private final Template orc = Template.of(new Health(10), new Label("orc"), new Frozen());
    private final IntField points = world.mapper(Health.class).intField("points");

    @Test
    void oneTemplateServesSeveralWorlds() {
        World other = new World();
        other.spawn(new Position(0, 0));
        assertThat(world.componentTypes(world.spawn(orc))).containsExactly(Frozen.class, Health.class, Label.class);
        assertThat(other.get(other.spawn(orc.with(new Health(3))), Health.class))
                .isEqualTo(new Health(3));
        assertThat(other.get(other.spawn(orc), Health.class)).isEqualTo(new Health(10));
    }

    @Test
    void spawnManyFillsEveryRowAndVisitsOnlyTheNewOnes() {
        long old = world.spawn(orc, row -> points.set(row, 20));
        Query all = world.query(Aspect.all(Health.class, Frozen.class));
        world.spawnMany(orc, 1001, row -> {
            points.add(row, 1);
            assertThat(all.count()).isEqualTo(1);
        });
        assertThat(all.count()).isEqualTo(1002);
        all.forEach(row -> {
            assertThat(points.get(row)).isEqualTo(row.entity() == old ? 20 : 11);
            assertThat(world.get(row.entity(), Label.class)).isEqualTo(new Label("orc"));
        });
    }

    @Test
    void childTemplatesMakeTrees() {
        Template squad =
                orc.withChild(Template.of(new Label("a")).withChild(orc)).withChild(Template.of(new Label("b")));
        List<Long> roots = new ArrayList<>();
        world.spawnMany(squad, 2, row -> roots.add(row.entity()));

        assertThat(world.size()).isEqualTo(8);
        assertThat(roots)
                .hasSize(2)
                .allSatisfy(root -> assertThat(Arrays.stream(world.children(root))
                                .mapToObj(child -> world.get(child, Label.class).text()))
                        .containsExactly("a", "b"));
    }

    @Test
    void anObjectThatIsNoRecordNeedsASupplier() {
        assertThatThrownBy(() -> Template.of(new StringBuilder())).hasMessageContainingAll("StringBuilder", "supplier");
        Template template = orc.with(StringBuilder.class, StringBuilder::new);
        assertThat(world.get(world.spawn(template), StringBuilder.class))
                .isNotSameAs(world.get(world.spawn(template), StringBuilder.class));
    }

    @Test
    void aFailingChildLeavesNoHalfTree() {
        Template broken = orc.withChild(orc).withChild(Template.of().with(StringBuilder.class, () -> null));
        assertThatThrownBy(() -> world.spawn(broken)).hasMessageContaining("supplier of StringBuilder gave null");
        assertThat(world.size()).isZero();
    }

    @Test
    void aTemplateKeepsItsOwnCopyOfAVector() {
        Vector2f vector = new Vector2f(1, 2);
        Template template = Template.of(new Size(vector));
        vector.set(9, 9);
        assertThat(world.get(world.spawn(template), Size.class).value()).isEqualTo(new Vector2f(1, 2));
    }

    @Test
    void aNegativeCountIsRefused() {
        assertThatThrownBy(() -> world.spawnMany(orc, -1)).hasMessageContaining("negative");
    }
}
