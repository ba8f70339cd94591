/** Sounds and music for an engine, on OpenAL Soft. */
@SuppressWarnings("requires-automatic") // fastutil-core has no descriptor
module dev.phalanx.audio {
    requires transitive dev.phalanx.render;
    requires it.unimi.dsi.fastutil.core;
    requires org.lwjgl.openal;
    requires org.lwjgl.stb;

    exports dev.phalanx.audio;

    // For the component.
    opens dev.phalanx.audio to
            dev.phalanx.ecs;
}
