package dev.phalanx.samples.breakout;

import dev.phalanx.ecs.WorldRandom;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.scene.Attribute;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The kinds of brick. A brick has no behaviour until it breaks, so many are cheap. */
enum Brick {
    PLAIN(0),
    ARMOURED(1),
    CRACKED(2),
    BOMB(3),
    GIFT(4);

    static final Attribute<Brick> KIND = Attribute.of("kind");

    final int frame;

    Brick(int frame) {
        this.frame = frame;
    }

    /** Shuffles the bricks of a wall. One in three is special, up to as many as in the usual wall. */
    static List<Brick> deal(int count, WorldRandom random) {
        List<Brick> specials = List.of(GIFT, ARMOURED, BOMB, GIFT, ARMOURED, GIFT, BOMB);
        List<Brick> deck = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            deck.add(3 * i < Math.min(count, Wall.USUAL_BRICKS) ? specials.get(i % specials.size()) : PLAIN);
            Collections.swap(deck, i, random.nextInt(i + 1));
        }
        return deck;
    }

    /** Only a plain brick takes the colour of its row. */
    Sprite look(int rowColor) {
        return Sprite.of(Art.BRICKS)
                .withSheet(values().length, 1)
                .withFrame(frame)
                .withTint(this == PLAIN ? rowColor : Art.WHITE)
                .withLayer("bricks");
    }
}
