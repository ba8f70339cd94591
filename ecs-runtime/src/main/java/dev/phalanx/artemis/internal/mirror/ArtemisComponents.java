package dev.phalanx.artemis.internal.mirror;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.InvalidComponentException;
import org.jspecify.annotations.Nullable;

/** The Artemis components of one type, without the traps of a bare mapper. */
final class ArtemisComponents<A extends Component> {
    final Class<A> type;

    private final com.artemis.World artemis;
    private final ComponentMapper<A> mapper;

    ArtemisComponents(com.artemis.World artemis, Class<A> type) {
        this.artemis = artemis;
        this.type = type;
        try {
            mapper = artemis.getMapper(type);
        } catch (InvalidComponentException e) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " cannot be mirrored: Artemis needs a public constructor with no parameters",
                    e);
        }
    }

    /** The component, or null; also null for one whose delayed removal is under way. */
    @Nullable
    A find(int id) {
        return mapper.has(id) ? mapper.get(id) : null;
    }

    /** Adds the component that the entity lacks, or gives null if the entity's deletion is waiting to be processed. */
    @Nullable
    A add(int id) {
        int before = artemis.compositionId(id);
        A component = mapper.create(id);
        if (artemis.compositionId(id) != before) {
            return component;
        }
        // Artemis leaves a deleted entity's composition alone, and would pass the component to the id's next owner.
        mapper.remove(id);
        return null;
    }

    void remove(int id) {
        mapper.remove(id);
    }
}
