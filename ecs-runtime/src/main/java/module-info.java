/** The entity-component-system. It needs no native code and no JVM flag. */
// fastutil-core and Artemis-odb have no descriptor, and our other modules are compiled after this one.
@SuppressWarnings({"requires-automatic", "module"})
module dev.phalanx.ecs {
    requires transitive org.joml;
    requires transitive org.jspecify;
    requires it.unimi.dsi.fastutil.core;
    requires org.objectweb.asm.tree.analysis;
    requires static artemis.odb;
    requires static java.management;

    exports dev.phalanx.artemis;
    exports dev.phalanx.ecs;
    exports dev.phalanx.ecs.state;
    exports dev.phalanx.rollback;
    exports dev.phalanx.save;
    exports dev.phalanx.scene;
    exports dev.phalanx.spatial;
    exports dev.phalanx.widget;
    exports dev.phalanx.internal to
            dev.phalanx.input,
            dev.phalanx.render;
}
