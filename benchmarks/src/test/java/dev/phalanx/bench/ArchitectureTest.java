package dev.phalanx.bench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The directions in which packages may depend on each other. It lives here because this module sees all the others. */
class ArchitectureTest {
    private static final String ROOT = "dev.phalanx.";

    /** Each package may use only those before it. */
    private static final List<String> ORDER = List.of(
            "internal",
            "ecs.internal.type",
            "ecs.internal.value",
            "ecs.internal.store",
            "ecs.internal.query",
            "ecs.internal.change",
            "ecs.internal.edit",
            "ecs.internal.classes",
            "ecs.internal.compiler",
            "ecs.internal.loop",
            "ecs.internal.schedule",
            "ecs.state",
            "ecs.internal.snapshot",
            "ecs",
            "save",
            "rollback",
            "spatial",
            "scene",
            "widget",
            "artemis",
            "input",
            "input.glfw",
            "render.natives",
            "render.asset",
            "render.view",
            "render.text",
            "render.pipeline",
            "render.batch",
            "render.gl",
            "render",
            "engine");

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
            String[] later = Stream.concat(ORDER.stream().skip(i + 1L), Stream.of("samples..", "bench.."))
                    .map(ROOT::concat)
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(ROOT + ORDER.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(CLASSES);
        }
    }

    @Test
    void unexportedPackagesStayInTheirModules() {
        onlyUsedBy(ROOT + "ecs.internal..", ROOT + "ecs..");
        onlyUsedBy(ROOT + "render.text", ROOT + "render.text", ROOT + "render.pipeline");
        onlyUsedBy(ROOT + "render.pipeline", ROOT + "render..");
        onlyUsedBy(ROOT + "render.gl", ROOT + "render.gl", ROOT + "render", ROOT + "engine");
    }

    @Test
    void nativeCodeIsConfined() {
        onlyUsedBy(
                "org.lwjgl..", ROOT + "input.glfw", ROOT + "render.natives", ROOT + "render.asset", ROOT + "render.gl");
        onlyUsedBy("org.lwjgl.opengl..", ROOT + "render.gl");
    }

    @Test
    void onlyTheBridgeNeedsArtemis() {
        onlyUsedBy("com.artemis..", ROOT + "artemis", ROOT + "samples..", ROOT + "bench..");
        onlyUsedBy(ROOT + "artemis", ROOT + "artemis", ROOT + "samples..", ROOT + "bench..");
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
        slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(CLASSES);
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
