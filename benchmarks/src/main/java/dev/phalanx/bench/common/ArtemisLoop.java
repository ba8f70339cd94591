package dev.phalanx.bench.common;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.utils.IntBag;

/** A system that loops over its subscription's ids itself: what Artemis-odb's weaver turns an iterating system into. */
public abstract class ArtemisLoop extends BaseEntitySystem {
    protected ArtemisLoop(Aspect.Builder aspect) {
        super(aspect);
    }

    protected abstract void loop(int[] ids, int size, float delta);

    @Override
    protected final void processSystem() {
        IntBag entities = getEntityIds();
        loop(entities.getData(), entities.size(), world.getDelta());
    }
}
