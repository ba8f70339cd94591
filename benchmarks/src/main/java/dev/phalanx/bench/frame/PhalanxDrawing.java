package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.PhalanxParts.Velocity;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A movement system and a {@link FrameBuilder}. */
final class PhalanxDrawing implements Drawing {
    static final List<Layer> LAYERS = IntStream.range(0, Stage.LAYERS)
            .mapToObj(layer -> Layer.of("layer" + layer))
            .toList();

    private final World world = PhalanxParts.warmedWorld();
    private final FrameBuilder builder;

    PhalanxDrawing(List<Stage.Actor> actors) {
        Assets assets = new Assets(Path.of(""));
        populate(world, assets, actors);
        addMovement(world);
        builder = builderOf(world, assets);
    }

    static FrameBuilder builderOf(World world, Assets assets) {
        return new FrameBuilder(
                world, assets, new Layout(Stage.WIDTH, Stage.HEIGHT, LAYERS, SortOrder.BOTTOM_RIGHT), 2048);
    }

    static void populate(World world, Assets assets, List<Stage.Actor> actors) {
        for (int image = 0; image < Stage.IMAGES; image++) {
            int color = Stage.color(image);
            assets.add("image" + image, Pixels.paint(Stage.IMAGE_SIDE, Stage.IMAGE_SIDE, (x, y) -> color));
        }
        for (Stage.Actor actor : actors) {
            Motion motion = actor.motion();
            Sprite sprite = Sprite.of("image" + actor.image())
                    .withSize(Stage.SPRITE_SIDE, Stage.SPRITE_SIDE)
                    .withLayer("layer" + actor.layer());
            long entity = world.spawn(
                    new Transform(motion.x(), motion.y(), actor.rotation(), actor.scale(), actor.scale()), sprite);
            if (actor.layer() > 0) {
                world.set(entity, new Velocity(motion.vx(), motion.vy()));
            }
        }
    }

    static void addMovement(World world) {
        world.addSystem(Phase.FIXED, PhalanxDrawing::movement);
    }

    private static EntitySystem movement(SystemContext context) {
        FloatField x = context.write(Transform.class).floatField(Transform::x);
        FloatField y = context.write(Transform.class).floatField(Transform::y);
        FloatField vx = context.write(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.write(Velocity.class).floatField(Velocity::y);
        Query moving = context.query(Aspect.all(Transform.class, Velocity.class));
        return delta -> moving.forEach(row -> {
            vx.set(row, Stage.bounced(x.get(row), vx.get(row), Stage.FIELD_WIDTH));
            vy.set(row, Stage.bounced(y.get(row), vy.get(row), Stage.HEIGHT));
            x.add(row, vx.get(row) * delta);
            y.add(row, vy.get(row) * delta);
        });
    }

    @Override
    public void frame() {
        world.step();
        builder.build();
    }

    @Override
    public int[] drawOrder() {
        return Arrays.stream(builder.frame().drawOrder()).mapToInt(Entity::slot).toArray();
    }
}
