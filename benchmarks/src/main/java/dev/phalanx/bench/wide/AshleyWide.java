package dev.phalanx.bench.wide;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.phalanx.bench.common.AshleyParts;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerPose;
import dev.phalanx.bench.common.Pose;
import dev.phalanx.bench.common.Posing;
import java.util.List;

/** An iterating system with mappers. */
final class AshleyWide implements Posing {
    private static final ComponentMapper<PeerRates> RATES = ComponentMapper.getFor(PeerRates.class);

    private final Engine engine = new Engine();

    AshleyWide(List<Motion> start) {
        for (Motion motion : start) {
            engine.addEntity(
                    new Entity().add(new PeerPose().set(Pose.of(motion))).add(new PeerRates().set(Rates.of(motion))));
        }
        engine.addSystem(
                new IteratingSystem(Family.all(PeerPose.class, PeerRates.class).get()) {
                    @Override
                    protected void processEntity(Entity entity, float delta) {
                        RATES.get(entity).advance(AshleyParts.POSES.get(entity), delta);
                    }
                });
    }

    @Override
    public void pass() {
        engine.update(Motion.DELTA);
    }

    @Override
    public List<Pose> poses() {
        return AshleyParts.poses(engine);
    }
}
