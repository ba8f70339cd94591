package dev.phalanx.input.internal.device;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import dev.phalanx.input.InputSource;
import dev.phalanx.input.internal.binding.SourceNumbers;
import java.util.Arrays;
import java.util.Objects;

/** The pinned entities that stand for the devices. */
public final class SourceEntities implements WorldListener {
    private final World world;
    private final long[] entities;

    public SourceEntities(World world, int gamepads) {
        this.world = world;
        entities = new long[SourceNumbers.FIRST_GAMEPAD + gamepads];
        for (int index = 0; index < entities.length; index++) {
            entities[index] = world.spawn(SourceNumbers.ALL.get(index));
            world.extensions().pin(entities[index]);
        }
        // A follower of nobody is notified of loads, and slows no edit.
        world.extensions().addFollower(this);
    }

    public int count() {
        return entities.length;
    }

    public int numberOf(InputSource source) {
        int index = SourceNumbers.of(Objects.requireNonNull(source, "the source is null"));
        if (index >= count()) {
            throw new IllegalArgumentException("there is no " + source + ": this input has "
                    + (count() - SourceNumbers.FIRST_GAMEPAD) + " gamepad slots; Input.install can give it more");
        }
        return index;
    }

    public long entityOf(InputSource source) {
        return entities[numberOf(source)];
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
            if (!SourceNumbers.ALL.get(index).equals(world.find(entities[index], InputSource.class))) {
                world.set(entities[index], SourceNumbers.ALL.get(index));
            }
        }
    }
}
