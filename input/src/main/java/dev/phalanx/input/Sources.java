package dev.phalanx.input;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import java.util.Arrays;
import java.util.Objects;

/** The pinned entities that stand for the devices. */
final class Sources implements WorldListener {
    private final World world;
    private final long[] entities;

    Sources(World world, int gamepads) {
        this.world = world;
        entities = new long[InputSource.FIRST_GAMEPAD + gamepads];
        for (int index = 0; index < entities.length; index++) {
            entities[index] = world.spawn(InputSource.ALL.get(index));
            world.extensions().pin(entities[index]);
        }
        // A follower of nobody hears of loads, and slows no edit.
        world.extensions().addFollower(this);
    }

    static int indexOf(InputSource source, int count) {
        if (Objects.requireNonNull(source, "the source is null").index() >= count) {
            throw new IllegalArgumentException("there is no " + source + ": this input has "
                    + (count - InputSource.FIRST_GAMEPAD) + " gamepad slots; Input.install can give it more");
        }
        return source.index();
    }

    int count() {
        return entities.length;
    }

    int indexOf(InputSource source) {
        return indexOf(source, entities.length);
    }

    long entityOf(InputSource source) {
        return entities[indexOf(source)];
    }

    /** A file from a world with other slots, or other add-ons before this one, has its sources on other ids. */
    @Override
    public void loaded() {
        for (long entity : world.query(Aspect.all(InputSource.class)).toArray()) {
            if (world.extensions().isPinned(entity) && Arrays.stream(entities).noneMatch(own -> own == entity)) {
                world.remove(entity, InputSource.class);
            }
        }
        for (int index = 0; index < entities.length; index++) {
            if (!InputSource.ALL.get(index).equals(world.find(entities[index], InputSource.class))) {
                world.set(entities[index], InputSource.ALL.get(index));
            }
        }
    }
}
