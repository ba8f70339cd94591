package dev.phalanx.bench.records;

import dev.phalanx.bench.common.BareColumns;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.Pose;
import dev.phalanx.bench.common.Posing;
import java.util.List;
import java.util.stream.IntStream;

/** A loop over four of seven arrays: the fields that stay the same are not touched. */
final class BareRecords implements Posing {
    private final BareColumns moving;
    private final float[] angle;
    private final float[] scaleX;
    private final float[] scaleY;

    BareRecords(List<Motion> start) {
        moving = new BareColumns(start.size());
        angle = BareColumns.column(start.size());
        scaleX = BareColumns.column(start.size());
        scaleY = BareColumns.column(start.size());
        for (Motion motion : start) {
            Pose pose = Pose.of(motion);
            angle[moving.size] = pose.angle();
            scaleX[moving.size] = pose.scaleX();
            scaleY[moving.size] = pose.scaleY();
            moving.add(motion);
        }
    }

    @Override
    public void pass() {
        moving.move();
    }

    @Override
    public List<Pose> poses() {
        return IntStream.range(0, moving.size)
                .mapToObj(i -> new Pose(moving.x[i], moving.y[i], angle[i], scaleX[i], scaleY[i]))
                .toList();
    }
}
