package dev.phalanx.loops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.Template;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A compiled loop finds a captured row's column and index once, and notices when either changes. */
class OuterRowsTest extends LoopFixture {
    private final Mapper<Shield> shields = world.mapper(Shield.class);
    private final IntField points = shields.intField(Shield::points);

    @Test
    void anOuterRowMayBeMovedOnByTheInnerLoop() {
        query.forEachChunk(chunk -> {
            Iterator<Row> cursor = chunk.iterator();
            Row outer = cursor.next();
            Runnable advance = () -> {
                if (cursor.hasNext()) {
                    cursor.next();
                }
            };
            query.forEach(row -> {
                y.set(row, x.get(outer));
                advance.run();
            });
        });

        assertThat(values(y)).containsExactly(0f, 1f, 2f, 3f);
    }

    @Test
    void theTableOfAnOuterRowMayGrow() {
        Template shielded = Template.of(new Shield(0));

        world.spawnMany(
                shielded,
                1,
                outer -> query.forEach(row -> {
                    int before = points.get(outer);
                    y.set(row, before);
                    world.spawnMany(shielded, 500);
                    points.set(outer, before + 1);
                }));

        assertThat(values(y)).containsExactly(0f, 1f, 2f, 3f);
    }

    @Test
    void anOuterRowKeepsItsValuesWhenItsEntityIsEdited() {
        for (long entity : entities) {
            world.set(entity, new Shield(7));
        }
        Query shielded = world.query(Aspect.all(Shield.class));
        List<Long> visited = new ArrayList<>();

        shielded.forEach(outer -> {
            visited.add(outer.entity());
            query.forEach(row -> {
                y.set(row, points.get(outer));
                shields.remove(row);
            });
        });

        assertThat(visited).containsExactly(entities[0]);
        assertThat(values(y)).containsOnly(7f);
    }
}
