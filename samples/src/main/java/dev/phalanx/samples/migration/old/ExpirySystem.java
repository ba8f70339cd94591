package dev.phalanx.samples.migration.old;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.samples.migration.old.Components.Body;
import dev.phalanx.samples.migration.old.Components.Expires;

/** Fades bullets and sparks out, and deletes them. */
@All({Expires.class, Body.class})
@SuppressWarnings("NullAway.Init") // Artemis injects the fields
final class ExpirySystem extends IteratingSystem {
    private static final float FADE = 0.25f;

    private ComponentMapper<Expires> expiries;
    private ComponentMapper<Body> bodies;

    @Override
    protected void process(int id) {
        Expires expires = expiries.get(id);
        expires.left -= world.delta;
        if (expires.left <= 0) {
            world.delete(id);
        } else {
            bodies.get(id).alpha = Math.min(1, expires.left / FADE);
        }
    }
}
