package dev.phalanx.bench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The directions in which packages may depend on each other. It lives here because this module sees all the others. */
class ArchitectureTest {
    private static final String ROOT = "dev.phalanx.";

    /**
     * Each package may use only those before it. Besides, {@code x.internal.y} may use the public types of {@code x}.
     */
    private static final List<String> ORDER = List.of(
            "internal",
            "ecs.internal.type",
            "ecs.internal.value",
            "ecs.internal.index",
            "ecs.internal.store",
            "ecs.internal.tree",
            "ecs.internal.query",
            "ecs.internal.change",
            "ecs.internal.context",
            "ecs.internal.edit",
            "ecs.internal.classes",
            "ecs.internal.compiled",
            "ecs.internal.codegen",
            "ecs.internal.compiler",
            "ecs.internal.loop",
            "ecs.internal.spawn",
            "ecs.internal.schedule",
            "ecs.state",
            "ecs.internal.snapshot",
            "ecs.internal.transfer",
            "ecs",
            "save.internal.file",
            "save.internal.bind",
            "save",
            "rollback",
            "spatial",
            "scene.internal.graph",
            "scene.internal.message",
            "scene.internal.script",
            "scene.internal.spec",
            "scene",
            "widget",
            "artemis.internal.mirror",
            "artemis",
            "input.internal.binding",
            "input.internal.route",
            "input.internal.device",
            "input.internal.replay",
            "input.internal.pipeline",
            "input",
            "input.glfw",
            "render.support",
            "render.asset.internal.file",
            "render.asset.internal.image",
            "render.asset.internal.atlas",
            "render.asset.internal.font",
            "render.asset",
            "render.view.internal.animation",
            "render.view.internal.particle",
            "render.view",
            "render.text",
            "render.pipeline.frame",
            "render.pipeline.pages",
            "render.pipeline.pose",
            "render.pipeline.place",
            "render.pipeline.emit",
            "render.pipeline",
            "render.batch",
            "render.gl.window",
            "render.gl.texture",
            "render.gl.shader",
            "render.gl",
            "render",
            "engine.internal.screen",
            "engine.internal.ui",
            "engine.internal.debug",
            "engine",
            "audio.internal.format",
            "audio.internal.device",
            "audio.internal.mix",
            "audio.internal.game",
            "audio",
            "tiles.internal.cells",
            "tiles.internal.syntax",
            "tiles.internal.model",
            "tiles.internal.read",
            "tiles.internal.draw",
            "tiles");

    /** The rest of the core's internals know nothing of its public classes. */
    private static final Set<String> CORE_USERS_OF_THE_API = Set.of("ecs.internal.spawn", "ecs.internal.schedule");

    private static final int MOST_FILES_IN_AN_UNEXPORTED_PACKAGE = 24;

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.phalanx");

    @Test
    void everyLibraryPackageHasItsPlace() {
        assertThat(CLASSES.stream()
                        .map(JavaClass::getPackageName)
                        .map(name -> name.substring(ROOT.length()))
                        .filter(name -> !name.startsWith("samples") && !name.startsWith("bench"))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(ORDER);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int i = 0; i < ORDER.size(); i++) {
            String name = ORDER.get(i);
            String[] later = Stream.concat(ORDER.stream().skip(i + 1L), Stream.of("samples..", "bench.."))
                    .filter(other -> !mayUseAsItsApi(name, other))
                    .map(ROOT::concat)
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(ROOT + name)
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(CLASSES);
        }
    }

    @Test
    void unexportedPackagesStayInTheirModules() {
        for (String api : List.of("ecs", "save", "scene", "artemis", "input", "engine", "audio", "tiles")) {
            onlyUsedBy(ROOT + api + ".internal..", ROOT + api + "..");
        }
        onlyUsedBy(ROOT + "render..internal..", ROOT + "render..");
        onlyUsedBy(ROOT + "render.text", ROOT + "render.text", ROOT + "render.pipeline..");
        onlyUsedBy(ROOT + "render.pipeline..", ROOT + "render..");
        onlyUsedBy(
                ROOT + "render.gl..",
                ROOT + "render.gl..",
                ROOT + "render",
                ROOT + "engine",
                ROOT + "engine.internal.screen");
    }

    @Test
    void unexportedPackagesAreSmall() {
        Map<String, Long> sizes = libraryClasses()
                .map(JavaClass::getPackageName)
                .filter(name -> name.matches(".*\\.(internal|pipeline|gl|text|support)\\b.*"))
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));

        assertThat(sizes)
                .isNotEmpty()
                .allSatisfy((name, files) ->
                        assertThat(files).as(name).isLessThanOrEqualTo(MOST_FILES_IN_AN_UNEXPORTED_PACKAGE));
    }

    @Test
    void noTwoClassesShareASimpleName() {
        assertThat(libraryClasses().map(JavaClass::getSimpleName)).doesNotHaveDuplicates();
    }

    @Test
    void nativeCodeIsConfined() {
        onlyUsedBy(
                "org.lwjgl..",
                ROOT + "input.glfw",
                ROOT + "render.support",
                ROOT + "render.asset..",
                ROOT + "render.gl..",
                ROOT + "tiles.internal.syntax",
                ROOT + "audio.internal.format",
                ROOT + "audio.internal.device");
        onlyUsedBy("org.lwjgl.openal..", ROOT + "audio.internal.device");
        onlyUsedBy("org.lwjgl.opengl..", ROOT + "render.gl..");
    }

    @Test
    void onlyTheBridgeNeedsArtemis() {
        onlyUsedBy("com.artemis..", ROOT + "artemis..", ROOT + "samples..", ROOT + "bench..");
        onlyUsedBy(ROOT + "artemis..", ROOT + "artemis..", ROOT + "samples..", ROOT + "bench..");
    }

    @Test
    void nothingUsesAwtOrUnsafe() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.imageio..", "javax.swing..", "sun..")
                .check(CLASSES);
    }

    @Test
    void samplesAndBenchmarksHaveNoCycles() {
        slices().matching(ROOT + "samples.(**)").should().beFreeOfCycles().check(CLASSES);
        slices().matching(ROOT + "bench.(**)").should().beFreeOfCycles().check(CLASSES);
        onlyUsedBy(ROOT + "samples", ROOT + "samples");
        onlyUsedBy(ROOT + "bench", ROOT + "bench");
        onlyUsedBy(ROOT + "bench..", ROOT + "bench..");
    }

    private static boolean mayUseAsItsApi(String name, String api) {
        return name.startsWith(api + ".internal.") && (!api.equals("ecs") || CORE_USERS_OF_THE_API.contains(name));
    }

    private static Stream<JavaClass> libraryClasses() {
        return CLASSES.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .filter(type -> ORDER.contains(type.getPackageName().substring(ROOT.length())));
    }

    private static void onlyUsedBy(String used, String... users) {
        noClasses()
                .that()
                .resideOutsideOfPackages(users)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(used)
                .check(CLASSES);
    }
}
