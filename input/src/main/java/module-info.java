/** Named actions on entities. Only {@code dev.phalanx.input.glfw} needs LWJGL. */
@SuppressWarnings("requires-automatic") // fastutil-core has no descriptor
module dev.phalanx.input {
    requires transitive dev.phalanx.ecs;
    requires it.unimi.dsi.fastutil.core;
    requires org.apache.commons.io;
    requires static org.lwjgl.glfw;

    exports dev.phalanx.input;
    exports dev.phalanx.input.glfw;

    // For the codec of bindings.
    opens dev.phalanx.input to
            dev.phalanx.ecs;
}
