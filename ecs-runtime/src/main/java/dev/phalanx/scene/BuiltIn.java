package dev.phalanx.scene;

import java.util.List;

/** The messages that the scene itself sends. */
enum BuiltIn {
    OBJECT_ADDED(ObjectAdded.class),
    OBJECT_REMOVED(ObjectRemoved.class),
    BEHAVIOUR_ADDED(BehaviourAdded.class),
    BEHAVIOUR_DETACHED(BehaviourDetached.class),
    BEHAVIOUR_REMOVED(BehaviourRemoved.class),
    ATTRIBUTE_ADDED(AttributeAdded.class),
    ATTRIBUTE_REMOVED(AttributeRemoved.class),
    ATTRIBUTE_CHANGED(AttributeChanged.class),
    STATE_CHANGED(StateChanged.class),
    FLAG_CHANGED(FlagChanged.class),
    TAG_ADDED(TagAdded.class),
    TAG_REMOVED(TagRemoved.class),
    SCENE_CLEARED(SceneCleared.class),
    SCENE_RESTORED(SceneRestored.class);

    static final List<BuiltIn> ALL = List.of(values());

    final Class<?> type;

    BuiltIn(Class<?> type) {
        this.type = type;
    }

    /** Whether it takes news of all entities. For one removal that is the spawns: see {@link Notices#wantsSpawns}. */
    boolean needsAllEntities() {
        return switch (this) {
            case OBJECT_ADDED, OBJECT_REMOVED, BEHAVIOUR_REMOVED, STATE_CHANGED, FLAG_CHANGED, TAG_ADDED, TAG_REMOVED ->
                true;
            default -> false;
        };
    }
}
