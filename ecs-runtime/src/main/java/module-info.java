/** The entity-component-system. It needs no native code and no JVM flag. */
@SuppressWarnings("requires-automatic") // fastutil-core has no descriptor
module dev.phalanx.ecs {
    requires transitive org.joml;
    requires transitive org.jspecify;
    requires it.unimi.dsi.fastutil.core;

    exports dev.phalanx.ecs;
    exports dev.phalanx.spatial;
}
