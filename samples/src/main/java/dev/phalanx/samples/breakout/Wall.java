package dev.phalanx.samples.breakout;

import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.breakout.News.Exploded;
import dev.phalanx.samples.breakout.News.GameOver;
import dev.phalanx.samples.breakout.News.Smashed;
import dev.phalanx.samples.breakout.News.WallBuilt;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.Chain;
import dev.phalanx.scene.Ease;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.Scene;
import dev.phalanx.scene.Tween;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Lays the bricks, and breaks them. They stand in a grid, so a hit looks only at the cells that it covers. */
final class Wall extends Behaviour {
    static final int USUAL_BRICKS = 84;
    static final float TOP = 50;

    private static final int USUAL_COLUMNS = 12;
    private static final float USUAL_HEIGHT = 14;
    private static final float BLAST = 20;

    private final int bricks;
    private final int columns;
    private final int rows;
    private final float width;
    private final float height;
    private final @Nullable GameObject[] cells;
    private int standing;

    /** More bricks than usual share the same space. */
    Wall(int bricks) {
        this.bricks = bricks;
        columns = (int) Math.ceil(USUAL_COLUMNS * Math.sqrt(Math.max(1, (double) bricks / USUAL_BRICKS)));
        rows = (bricks + columns - 1) / columns;
        width = (float) (Court.RIGHT - Court.LEFT) / columns;
        height = USUAL_HEIGHT * USUAL_COLUMNS / columns;
        cells = new GameObject[rows * columns];
        standing = bricks;
    }

    static Wall of(Scene scene) {
        return scene.stage().behaviour(Wall.class);
    }

    /** The last eighth falls by itself, which spares the player the hunt for one last brick. */
    boolean isDown() {
        return standing <= bricks / 8;
    }

    List<GameObject> standing() {
        return Arrays.stream(cells).filter(Objects::nonNull).toList();
    }

    @Override
    protected void onInit() {
        Iterator<Brick> kinds = Brick.deal(bricks, scene().world().random()).iterator();
        for (int row = 0; row < rows; row++) {
            new Chain("drop")
                    .waitTime(0.4f * (rows - row) / rows)
                    .waitFor(Tween.moveTo(0, 0, 0.5f).ease(Ease.BOUNCE_OUT))
                    .runOn(layRow(row, kinds));
        }
        new Chain("building").waitTime(0.9f).emit(new WallBuilt()).runOn(owner());
        subscribe(GameOver.class, news -> {
            if (news.payload().won()) {
                standing().forEach(Effects::tumble);
                Arrays.fill(cells, null);
            }
        });
    }

    /** Hits the bricks in a square around a point, and tells whether there were any. Fire goes through armour. */
    boolean strike(float x, float y, float reach, boolean fire) {
        if (cellsWithin(x, y, reach).isEmpty()) {
            return false;
        }
        int before = standing;
        // A hit takes about as large a bite out of a wall of small bricks.
        for (int cell : cellsWithin(x, y, reach + USUAL_HEIGHT - height)) {
            damage(cell, fire);
        }
        send(new Smashed(x, y, before - standing, Art.rainbow((y - TOP) / (rows * height))));
        return true;
    }

    private GameObject layRow(int row, Iterator<Brick> kinds) {
        GameObject line = scene().builder().localPos(0, -Court.HEIGHT / 2f).build();
        int count = Math.min(columns, bricks - row * columns);
        int first = (columns - count) / 2;
        for (int column = first; column < first + count; column++) {
            Brick kind = kinds.next();
            cells[row * columns + column] = scene().builder()
                    .withParent(line)
                    .with(kind.look(Art.rainbow((row + 0.5f) / rows)).withSize(width, height))
                    .withAttribute(Brick.KIND, kind)
                    .localPos(Court.LEFT + (column + 0.5f) * width, TOP + (row + 0.5f) * height)
                    .build();
        }
        return line;
    }

    private List<Integer> cellsWithin(float x, float y, float reach) {
        int left = Math.max(0, (int) Math.floor((x - reach - Court.LEFT) / width));
        int right = Math.min(columns - 1, (int) Math.floor((x + reach - Court.LEFT) / width));
        int top = Math.max(0, (int) Math.floor((y - reach - TOP) / height));
        int bottom = Math.min(rows - 1, (int) Math.floor((y + reach - TOP) / height));
        List<Integer> found = new ArrayList<>();
        for (int row = top; row <= bottom; row++) {
            for (int cell = row * columns + left; cell <= row * columns + right; cell++) {
                if (cells[cell] != null) {
                    found.add(cell);
                }
            }
        }
        return found;
    }

    private void damage(int cell, boolean fire) {
        GameObject brick = Objects.requireNonNull(cells[cell]);
        Brick kind = brick.attribute(Brick.KIND);
        if (kind == Brick.ARMOURED && !fire) {
            brick.setAttribute(Brick.KIND, Brick.CRACKED);
            brick.set(brick.get(Sprite.class).withFrame(Brick.CRACKED.frame));
            return;
        }
        cells[cell] = null;
        standing--;
        Vector2f at = brick.position();
        switch (kind) {
            case BOMB ->
                new Chain("fuse")
                        .waitFor(Tween.scaleTo(1.5f, 0.12f))
                        .call(chain -> strike(at.x, at.y, BLAST, true))
                        .emit(new Exploded(at.x, at.y))
                        .destroy()
                        .runOn(brick);
            case GIFT -> {
                Power.dropOne(scene(), at);
                brick.destroy();
            }
            default -> Effects.tumble(brick);
        }
    }
}
