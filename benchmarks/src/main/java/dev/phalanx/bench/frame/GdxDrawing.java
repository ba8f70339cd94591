package dev.phalanx.bench.frame;

import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Sort;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.ArtemisParts.Position;
import dev.phalanx.bench.common.ArtemisParts.Velocity;
import dev.phalanx.bench.common.Motion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Artemis-odb, a comparator sort and a {@code SpriteBatch} on one atlas. Each layer keeps its list of what is on
 * screen from frame to frame, so the sort starts nearly in order and the tile grid costs it one pass.
 */
final class GdxDrawing implements Drawing {
    private static final int LARGEST_BATCH = 8191;
    static final int ATLAS_COLUMNS = 16;
    private static final float REACH = Stage.SPRITE_SIDE / 2f;

    /** It copies its component's position once a frame, which spares each comparison two hops through memory. */
    private static class Drawable {
        final Position position;
        final TextureRegion region;
        final int id;
        float x;
        float y;
        boolean listed;

        Drawable(Position position, TextureRegion region, int id) {
            this.position = position;
            this.region = region;
            this.id = id;
        }

        void catchUp() {
            x = position.x;
            y = position.y;
        }

        boolean isOnScreen() {
            return Stage.isOnScreen(x, y);
        }

        void draw(SpriteBatch batch) {
            batch.draw(region, x - REACH, y - REACH, Stage.SPRITE_SIDE, Stage.SPRITE_SIDE);
        }
    }

    private static final class TurnedDrawable extends Drawable {
        final float degrees;
        final float scale;
        final float reach;

        TurnedDrawable(Position position, TextureRegion region, int id, Stage.Actor actor) {
            super(position, region, id);
            degrees = (float) Math.toDegrees(actor.rotation());
            scale = actor.scale();
            reach = REACH
                    * scale
                    * (float) (Math.abs(Math.cos(actor.rotation())) + Math.abs(Math.sin(actor.rotation())));
        }

        @Override
        boolean isOnScreen() {
            return Stage.isOnScreen(x, y, reach);
        }

        @Override
        void draw(SpriteBatch batch) {
            batch.draw(
                    region,
                    x - REACH,
                    y - REACH,
                    REACH,
                    REACH,
                    Stage.SPRITE_SIDE,
                    Stage.SPRITE_SIDE,
                    scale,
                    scale,
                    degrees);
        }
    }

    private static final class Layer {
        final Drawable[] all;
        final Drawable[] visible;
        int count;

        Layer(List<Drawable> drawables) {
            all = drawables.toArray(Drawable[]::new);
            visible = new Drawable[all.length];
        }

        /** Appends those that came on screen, and closes the gaps of those that left it. */
        void cull() {
            boolean anyLeft = false;
            for (Drawable drawable : all) {
                drawable.catchUp();
                if (drawable.isOnScreen() != drawable.listed) {
                    drawable.listed = !drawable.listed;
                    if (drawable.listed) {
                        visible[count++] = drawable;
                    } else {
                        anyLeft = true;
                    }
                }
            }
            if (anyLeft) {
                int kept = 0;
                for (int i = 0; i < count; i++) {
                    if (visible[i].listed) {
                        visible[kept++] = visible[i];
                    }
                }
                count = kept;
            }
        }
    }

    private static final Comparator<Drawable> BACK_TO_FRONT = (a, b) -> {
        if (a.y != b.y) {
            return a.y < b.y ? -1 : 1;
        }
        return a.x == b.x ? a.id - b.id : a.x < b.x ? -1 : 1;
    };

    /** Unlike the JDK's, it keeps its scratch space. */
    private final Sort sort = new Sort();

    private final World world = new World(new WorldConfiguration().setSystem(new Movement()));
    private final Layer[] layers;
    private final SpriteBatch batch;

    GdxDrawing(List<Stage.Actor> actors, Texture atlas) {
        TextureRegion[][] regions = TextureRegion.split(atlas, Stage.IMAGE_SIDE, Stage.IMAGE_SIDE);
        batch = new SpriteBatch(LARGEST_BATCH);
        batch.getProjectionMatrix().setToOrtho(0, Stage.WIDTH, Stage.HEIGHT, 0, 0, 1);
        List<List<Drawable>> lists = Stream.<List<Drawable>>generate(ArrayList::new)
                .limit(Stage.LAYERS)
                .toList();
        for (Stage.Actor actor : actors) {
            int id = ArtemisParts.spawn(world, actor.motion());
            if (actor.layer() == 0) {
                world.getMapper(Velocity.class).remove(id);
            }
            TextureRegion region = regions[actor.image() / ATLAS_COLUMNS][actor.image() % ATLAS_COLUMNS];
            Position position = world.getMapper(Position.class).get(id);
            boolean upright = actor.rotation() == 0 && actor.scale() == 1;
            lists.get(actor.layer())
                    .add(
                            upright
                                    ? new Drawable(position, region, id)
                                    : new TurnedDrawable(position, region, id, actor));
        }
        layers = lists.stream().map(Layer::new).toArray(Layer[]::new);
    }

    @Override
    public void frame() {
        world.process();
        batch.begin();
        for (Layer layer : layers) {
            layer.cull();
            sort.sort(layer.visible, BACK_TO_FRONT, 0, layer.count);
            for (int i = 0; i < layer.count; i++) {
                layer.visible[i].draw(batch);
            }
        }
        batch.end();
    }

    @Override
    public int[] drawOrder() {
        return Arrays.stream(layers)
                .flatMap(layer -> Arrays.stream(layer.visible, 0, layer.count))
                .mapToInt(drawable -> drawable.id)
                .toArray();
    }

    private static final class Movement extends BaseEntitySystem {
        Movement() {
            super(ArtemisParts.moving());
        }

        @Override
        protected void processSystem() {
            ComponentMapper<Position> positions = world.getMapper(Position.class);
            ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
            IntBag entities = getEntityIds();
            for (int i = 0, size = entities.size(); i < size; i++) {
                Position position = positions.get(entities.getData()[i]);
                Velocity velocity = velocities.get(entities.getData()[i]);
                velocity.x = Stage.bounced(position.x, velocity.x, Stage.FIELD_WIDTH);
                velocity.y = Stage.bounced(position.y, velocity.y, Stage.HEIGHT);
                position.x += velocity.x * Motion.DELTA;
                position.y += velocity.y * Motion.DELTA;
            }
        }
    }
}
