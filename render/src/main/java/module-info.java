/** A batched OpenGL 3.3 renderer for 2D games, and the engine that joins it to a window and input. */
@SuppressWarnings("requires-automatic") // fastutil-core has no descriptor
module dev.phalanx.render {
    requires transitive dev.phalanx.input;
    requires transitive java.xml;
    requires com.fasterxml.jackson.core;
    requires it.unimi.dsi.fastutil.core;
    requires org.apache.commons.io;
    requires org.lwjgl.egl;
    requires org.lwjgl.freetype;
    requires org.lwjgl.glfw;
    requires org.lwjgl.harfbuzz;
    requires org.lwjgl.opengl;
    requires org.lwjgl.stb;

    exports dev.phalanx.engine;
    exports dev.phalanx.render;
    exports dev.phalanx.render.asset;
    exports dev.phalanx.render.batch;
    exports dev.phalanx.render.view;

    // For the codecs of images, layers and particle effects.
    opens dev.phalanx.render.asset to
            dev.phalanx.ecs;
    opens dev.phalanx.render.view to
            dev.phalanx.ecs;
    opens dev.phalanx.render.view.internal.particle to
            dev.phalanx.ecs;

    // For the loop compiler.
    opens dev.phalanx.render.pipeline.place to
            dev.phalanx.ecs;
    opens dev.phalanx.render.pipeline.pose to
            dev.phalanx.ecs;
}
