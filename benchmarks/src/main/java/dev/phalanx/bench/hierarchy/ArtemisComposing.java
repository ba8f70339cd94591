package dev.phalanx.bench.hierarchy;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.phalanx.bench.common.ArtemisLoop;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.hierarchy.PeerNode.Motor;
import java.util.List;
import org.joml.Matrix3x2f;

/** Two systems. The second is spared all sorting, because the ids of parents come before those of their children. */
final class ArtemisComposing implements Composing {
    private final World world = ArtemisParts.world(new Driving(), new Placing());
    private final ComponentMapper<PeerNode> nodes = world.getMapper(PeerNode.class);
    private final ComponentMapper<Motor> motors = world.getMapper(Motor.class);

    ArtemisComposing(Fleet fleet) {
        PeerNode[] made = new PeerNode[fleet.size()];
        for (int i = 0; i < made.length; i++) {
            int id = world.create();
            nodes.create(id).join(fleet, i, made);
            if (fleet.drives[i] != null) {
                motors.create(id).set(fleet.drives[i]);
            }
        }
    }

    @Override
    public void step() {
        world.process();
    }

    @Override
    public Matrix3x2f toWorld(int number) {
        return nodes.get(number).toWorld();
    }

    private final class Driving extends ArtemisLoop {
        Driving() {
            super(Aspect.all(List.of(PeerNode.class, Motor.class)));
        }

        @Override
        protected void loop(int[] ids, int size, float delta) {
            for (int i = 0; i < size; i++) {
                nodes.get(ids[i]).drive(motors.get(ids[i]));
            }
        }
    }

    private final class Placing extends ArtemisLoop {
        Placing() {
            super(Aspect.all(List.of(PeerNode.class)));
        }

        @Override
        protected void loop(int[] ids, int size, float delta) {
            for (int i = 0; i < size; i++) {
                nodes.get(ids[i]).compose();
            }
        }
    }
}
