package dev.phalanx.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix3x2f;
import org.junit.jupiter.api.Test;

class WorldTransformsTest {
    private final World world = new World();
    private final WorldTransforms transforms = new WorldTransforms(world);

    private long childOf(long parent, Object... components) {
        long child = world.spawn(components);
        world.setParent(child, parent);
        return child;
    }

    @Test
    void aChildIsScaledTurnedAndMovedByItsParents() {
        long parent = world.spawn(
                Transform.at(100, 0).withRotation((float) Math.PI / 2).withScale(2));
        long child = childOf(childOf(parent), Transform.at(10, 0));
        Matrix3x2f matrix = transforms.toWorld(child, new Matrix3x2f());
        assertThat(matrix.m20).isCloseTo(100, within(1e-4f));
        assertThat(matrix.m21).isCloseTo(20, within(1e-4f));
    }

    @Property(tries = 50, seed = "1")
    void aPassAgreesWithPlainMatrixProducts(@ForAll long seed) {
        Random random = new Random(seed);
        Map<Long, Matrix3x2f> expected = new HashMap<>(Map.of(Entity.NONE, new Matrix3x2f()));
        List<Long> ids = new ArrayList<>(List.of(Entity.NONE));
        for (int i = 0; i < 12; i++) {
            long parent = ids.get(random.nextInt(ids.size()));
            Transform t = new Transform(
                    random.nextFloat(-9, 9),
                    random.nextFloat(-9, 9),
                    random.nextFloat(-7, 7),
                    random.nextFloat(-1, 1),
                    random.nextFloat(0, 2));
            ids.add(childOf(parent, t));
            expected.put(
                    ids.get(i + 1),
                    new Matrix3x2f(expected.get(parent))
                            .translate(t.x(), t.y())
                            .rotate(t.rotation())
                            .scale(t.scaleX(), t.scaleY()));
        }
        ids.remove(0);
        Collections.shuffle(ids, random);
        transforms.beginPass();
        for (long entity : ids) {
            Matrix3x2f actual = transforms.toWorldInPass(entity, new Matrix3x2f());
            assertThat(actual.equals(expected.get(entity), 0.02f)).isTrue();
            assertThat(actual).isEqualTo(transforms.toWorld(entity, new Matrix3x2f()));
        }
    }

    /** With {@code -Dphalanx.trigStride=1} it tries every float. */
    @Test
    void anglesOfEverySizeTurnAsTrigSays() {
        int stride = Integer.getInteger("phalanx.trigStride", 8191);
        long entity = world.spawn(Transform.IDENTITY);
        FloatField rotation = world.mapper(Transform.class).floatField("rotation");
        Matrix3x2f out = new Matrix3x2f();
        IntStream nearEighths = IntStream.range(1, 5000).map(i -> Float.floatToIntBits((float) (i * Math.PI / 4)));
        IntStream spread =
                IntStream.rangeClosed(1, Float.floatToIntBits(1e9f) / stride).map(i -> i * stride);

        assertThat(IntStream.concat(nearEighths, spread)
                        .flatMap(bits -> IntStream.of(bits, bits | Integer.MIN_VALUE))
                        .filter(bits -> {
                            float angle = Float.intBitsToFloat(bits);
                            rotation.set(entity, angle);
                            transforms.toWorld(entity, out);
                            return out.m00 != Trig.cos(angle) || out.m01 != Trig.sin(angle);
                        })
                        .findAny())
                .isEmpty();
    }

    @Test
    void aPassFollowsManyScatteredChangesAmongEntitiesThatAreInNoTree() {
        Random random = new Random(1);
        long[] all = new long[2000];
        for (int i = 0; i < all.length; i++) {
            all[i] = childOf(i % 5 < 2 ? Entity.NONE : all[i - 1], Transform.at(i, 0));
        }
        for (int pass = 0; pass < 8; pass++) {
            for (long entity : all) {
                if (random.nextInt(1 + pass % 4) == 0) {
                    world.set(
                            entity,
                            Transform.at(random.nextInt(9), 1)
                                    .withRotation(random.nextInt(3))
                                    .withScale(random.nextInt(1, 3)));
                }
            }
            transforms.beginPass();
            for (long entity : all) {
                assertThat(transforms.toWorldInPass(entity, new Matrix3x2f()))
                        .isEqualTo(transforms.toWorld(entity, new Matrix3x2f()));
            }
        }
    }

    @Test
    void aTrimDuringAPassChangesNoResult() {
        long root = world.spawn(Transform.at(1, 0));
        long child = childOf(childOf(root), Transform.at(10, 0));
        transforms.beginPass();
        world.trim();
        assertThat(transforms.toWorldInPass(child, new Matrix3x2f()).m20).isEqualTo(11);
        world.set(root, Transform.at(2, 0));
        transforms.beginPass();
        assertThat(transforms.toWorldInPass(child, new Matrix3x2f()).m20).isEqualTo(12);
    }

    @Test
    void aDeepChainIsComposedOncePerPass() {
        long[] chain = new long[100_000];
        for (int i = 0; i < chain.length; i++) {
            chain[i] = childOf(i == 0 ? Entity.NONE : chain[i - 1], Transform.at(1, 0));
        }
        Matrix3x2f out = new Matrix3x2f();
        for (int i = chain.length - 1; i >= 0; i--) {
            assertThat(transforms.toWorldInPass(chain[i], out).m20).isEqualTo(i + 1);
        }
    }
}
