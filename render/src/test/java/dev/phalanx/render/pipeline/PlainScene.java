package dev.phalanx.render.pipeline;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.CustomView;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.Mesh;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.StrokeStyle;
import dev.phalanx.render.view.View;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.WorldTransforms;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2f;
import org.joml.Vector2d;
import org.joml.Vector2f;

/** A random world, and beside it the corners of each view, worked out in doubles one matrix at a time. */
final class PlainScene {
    static final int WIDTH = 120;
    static final int HEIGHT = 80;

    /** The number of the kind of view. */
    static final int TEXT = 4;

    private static final String ATLAS = "dev/phalanx/render/trimmed.atlas";
    private static final float[] ODD = {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY};

    /** A view that is not hidden, with its corners in its layer. */
    record Shown(long entity, int kind, int layer, float sortX, float sortY, List<Vector2d> corners) {
        boolean isValid() {
            return Float.isFinite(sortX)
                    && Float.isFinite(sortY)
                    && corners.stream().allMatch(Vector2d::isFinite);
        }
    }

    private record Node(long entity, Matrix3x2d toWorld, boolean hidden) {}

    /** A view, and its corners in its entity's space. */
    private record Figure(View<?> view, List<Vector2d> corners) {}

    final World world = new World();
    final Assets assets = new Assets(Path.of(""));
    final List<Layer> layers;
    final List<Shown> shown = new ArrayList<>();

    private final Random random;
    private final WorldTransforms transforms = new WorldTransforms(world);
    private final FramePipeline ruler =
            new FramePipeline(new World(), assets, new Layout(1, 1, List.of(), SortOrder.UNSORTED), 64);
    private final List<Node> nodes = new ArrayList<>();
    /** In the order in which one entity's views are drawn. */
    private final List<Function<Anchor, Figure>> kinds =
            List.of(this::shape, this::sprite, this::mesh, this::custom, this::text);

    private final Vector2d cameraAt = new Vector2d(WIDTH / 2.0, HEIGHT / 2.0);
    private boolean hasCamera;
    private double cameraTurn;
    private float zoom = 1;

    PlainScene(Random random) {
        this.random = random;
        assets.add("sheet", Pixels.paint(24, 10, (x, y) -> -1));
        layers = Stream.of(
                        Layer.of("default"),
                        Layer.of("far").withParallax(0.5f, -0.25f),
                        Layer.of("hud").screenSpace())
                .map(layer -> layer.withOrder(SortOrder.values()[random.nextInt(4)]))
                .toList();
        int hiddenEvery = random.nextInt(10) == 0 ? 2 : 20;
        for (int i = random.nextInt(hiddenEvery == 2 ? 900 : 120); i >= 0; i--) {
            Node parent = nodes.isEmpty() || random.nextInt(3) > 0 ? null : nodes.get(random.nextInt(nodes.size()));
            addViews(spawn(random.nextInt(10) == 0 ? null : transform(), parent, random.nextInt(hiddenEvery) == 0));
        }
        if (random.nextInt(4) == 0) {
            addChain();
        }
        if (random.nextInt(4) > 0) {
            addCamera();
        }
    }

    List<Long> entities() {
        return nodes.stream().map(Node::entity).toList();
    }

    Matrix3x2d layerToScreen(int index) {
        Layer layer = layers.get(index);
        return layer.isScreenSpace() ? new Matrix3x2d() : toScreen(layer.parallaxX(), layer.parallaxY());
    }

    Matrix3x2d layerToWorld(int index) {
        return toScreen(1, 1).invert().mul(layerToScreen(index));
    }

    Comparator<Shown> backToFront() {
        return (a, b) -> {
            if (a.layer != b.layer) {
                return a.layer - b.layer;
            }
            String corner = layers.get(a.layer).order().name();
            if (a.sortY != b.sortY) {
                return a.sortY < b.sortY == corner.startsWith("BOTTOM") ? -1 : 1;
            }
            if (a.sortX != b.sortX) {
                return a.sortX < b.sortX == corner.endsWith("RIGHT") ? -1 : 1;
            }
            return a.entity == b.entity ? a.kind - b.kind : Entity.slot(a.entity) - Entity.slot(b.entity);
        };
    }

    private Matrix3x2d toScreen(double parallaxX, double parallaxY) {
        return !hasCamera
                ? new Matrix3x2d()
                : new Matrix3x2d()
                        .translate(WIDTH / 2.0, HEIGHT / 2.0)
                        .scale(zoom)
                        .rotate(-cameraTurn)
                        .translate(-cameraAt.x * parallaxX, -cameraAt.y * parallaxY);
    }

    private void addCamera() {
        Transform rig = Transform.at(between(0, 60), between(0, 60)).withRotation(turn());
        Node camera = spawn(Transform.at(between(0, 30), 0).withRotation(turn()), spawn(rig, null, false), false);
        hasCamera = true;
        zoom = between(0.4f, 3);
        cameraAt.set(camera.toWorld.m20, camera.toWorld.m21);
        cameraTurn = Math.atan2(camera.toWorld.m01, camera.toWorld.m00);
        world.set(nodes.get(0).entity, new Camera(9, false));
        world.set(camera.entity, Camera.of(zoom));
    }

    private void addChain() {
        Node link = spawn(Transform.at(40, 40), null, false);
        for (int depth = 1; depth <= 400; depth++) {
            link = spawn(Transform.at(0.25f, 0).withRotation(depth % 20 == 0 ? 0.3f : 0), link, depth == 390);
            if (depth % 50 == 0) {
                addViews(link);
            }
        }
    }

    private Node spawn(Transform at, Node parent, boolean hidden) {
        boolean local = random.nextInt(20) == 0 || (parent != null && Entity.isLocal(parent.entity));
        long entity = local ? world.spawnLocal() : world.spawn();
        Matrix3x2d toWorld = parent == null ? new Matrix3x2d() : new Matrix3x2d(parent.toWorld);
        if (at != null) {
            world.set(entity, at);
            toWorld.translate(at.x(), at.y()).rotate(at.rotation()).scale(at.scaleX(), at.scaleY());
        }
        if (parent != null) {
            world.setParent(entity, parent.entity);
        }
        if (hidden) {
            world.set(entity, new Hidden());
        }
        nodes.add(new Node(entity, toWorld, hidden || (parent != null && parent.hidden)));
        return nodes.get(nodes.size() - 1);
    }

    private void addViews(Node node) {
        Anchor anchor = new Anchor(0.5f, 0.5f);
        if (random.nextInt(3) == 0) {
            anchor = new Anchor(between(-1, 2), between(-1, 2));
            world.set(node.entity, anchor);
        }
        // The order is exact in floats, so it alone needs the library's own rounding of the position.
        Matrix3x2f rounded = transforms.toWorld(node.entity, new Matrix3x2f());
        for (int kind = 0; kind < kinds.size(); kind++) {
            if (random.nextInt(3) == 0) {
                Figure figure = kinds.get(kind).apply(anchor);
                int layer = random.nextInt(layers.size());
                float offsetX = random.nextBoolean() ? 0 : sometimesOdd(random.nextInt(-2, 3) * 10);
                float offsetY = random.nextBoolean() ? 0 : sometimesOdd(random.nextInt(-2, 3) * 10);
                boolean visible = random.nextInt(15) > 0;
                world.set(
                        node.entity,
                        figure.view
                                .withLayer(layers.get(layer).name().name())
                                .withSortOffset(offsetX, offsetY)
                                .withVisible(visible));
                if (visible && !node.hidden) {
                    figure.corners.forEach(node.toWorld::transformPosition);
                    shown.add(new Shown(
                            node.entity, kind, layer, rounded.m20 + offsetX, rounded.m21 + offsetY, figure.corners));
                }
            }
        }
    }

    private Figure shape(Anchor anchor) {
        float width = between(0, 40);
        float height = between(0, 40);
        float stroke = random.nextBoolean() ? 0 : between(1, 8);
        if (random.nextInt(4) == 0) {
            Vector2d side = new Vector2d(-height, width + 5.0).normalize(stroke == 0 ? 0.5 : stroke / 2);
            return new Figure(
                    Shape.line(-5, 0, width, height).withStroke(-1, stroke),
                    List.of(
                            new Vector2d(-5, 0).add(side),
                            new Vector2d(-5, 0).sub(side),
                            new Vector2d(width, height).add(side),
                            new Vector2d(width, height).sub(side)));
        }
        StrokeStyle style = StrokeStyle.values()[random.nextInt(StrokeStyle.values().length)];
        Shape shape = random.nextBoolean() ? Shape.rect(width, height) : Shape.ellipse(width / 2, height / 2);
        double outer = style == StrokeStyle.OUTSIDE ? stroke : style == StrokeStyle.CENTER ? stroke / 2 : 0;
        return new Figure(shape.withStroke(-1, stroke, style), box(anchor, width, height, outer));
    }

    private Figure sprite(Anchor anchor) {
        Sprite sprite = Sprite.of("sheet").withFlip(random.nextBoolean(), random.nextBoolean());
        float width = between(0, 40);
        return switch (random.nextInt(5)) {
            case 3 -> new Figure(sprite.withImage(ATLAS).withRegion("turned"), box(anchor, 20, 12, 0));
            case 4 -> new Figure(sprite.withSize(width, 7).withTiling(1, 2), box(anchor, width, 7, 0));
            case 0 -> new Figure(sprite, box(anchor, 24, 10, 0));
            case 1 -> new Figure(sprite.withSheet(3, 2).withFrame(random.nextInt()), box(anchor, 8, 5, 0));
            default -> new Figure(sprite.withSize(width, 7), box(anchor, width, 7, 0));
        };
    }

    private Figure mesh(Anchor anchor) {
        Mesh mesh = Mesh.of("sheet", Shader.of("unread.frag"));
        return random.nextBoolean()
                ? new Figure(mesh.withSheet(2, 1), box(anchor, 12, 10, 0))
                : new Figure(mesh.withSize(3, 30), box(anchor, 3, 30, 0));
    }

    private Figure text(Anchor anchor) {
        BitmapText text = BitmapText.of(random.nextBoolean() ? "HM" : "MM\nH").withSize(between(2, 12));
        Vector2f size = ruler.texts.measure(text, new Vector2f());
        return new Figure(text, box(anchor, size.x, size.y, 0));
    }

    private Figure custom(Anchor anchor) {
        float width = between(0, 40);
        return new Figure(CustomView.of(width, 9, matrix -> {}), box(anchor, width, 9, 0));
    }

    private static List<Vector2d> box(Anchor anchor, double width, double height, double outer) {
        double left = -anchor.x() * width - outer;
        double top = -anchor.y() * height - outer;
        double right = left + width + 2 * outer;
        double bottom = top + height + 2 * outer;
        return List.of(
                new Vector2d(left, top),
                new Vector2d(right, top),
                new Vector2d(left, bottom),
                new Vector2d(right, bottom));
    }

    private Transform transform() {
        boolean onGrid = random.nextBoolean();
        return new Transform(
                sometimesOdd(onGrid ? random.nextInt(4) * 20 : between(-100, 200)),
                sometimesOdd(onGrid ? random.nextInt(4) * 20 : between(-100, 200)),
                sometimesOdd(turn()),
                sometimesOdd(random.nextBoolean() ? 1 : between(-2, 2)),
                random.nextBoolean() ? 1 : between(-2, 2));
    }

    private float turn() {
        return random.nextBoolean() ? 0 : between(-7, 7);
    }

    private float sometimesOdd(float value) {
        return random.nextInt(60) == 0 ? ODD[random.nextInt(ODD.length)] : value;
    }

    private float between(float low, float high) {
        return random.nextFloat(low, high);
    }
}
