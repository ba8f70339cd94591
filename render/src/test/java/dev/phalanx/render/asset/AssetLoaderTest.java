package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.ViewFiles;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kinds of file that a game adds. Each line of a list names a file that it depends on, or includes after a "+". */
class AssetLoaderTest {
    record FileList(String path, Set<String> dependencies, Queue<String> freed) implements Asset {
        @Override
        public void unloaded() {
            freed.add(path);
        }
    }

    record Level(String path) implements UsesAssets {
        @Override
        public Set<String> assetPaths() {
            return Set.of(path);
        }
    }

    @TempDir
    Path folder;

    private final Queue<String> freed = new ConcurrentLinkedQueue<>();
    private final List<AssetException> errors = new ArrayList<>();
    private volatile Runnable whileLoading = () -> {};
    private Assets assets;

    private final AssetLoader loader = new AssetLoader() {
        @Override
        public boolean accepts(AssetFile file) {
            return file.hasExtension("list");
        }

        @Override
        public Asset load(AssetFile file) {
            whileLoading.run();
            return new FileList(file.path(), namedIn(file), freed);
        }

        private Set<String> namedIn(AssetFile file) {
            if (file.text().contains("?")) {
                throw file.error("it has a question");
            }
            return file.text()
                    .lines()
                    .filter(line -> !line.isBlank())
                    .flatMap(line -> (line.startsWith("+")
                                    ? namedIn(file.beside(line.substring(1)))
                                    : Set.of(file.pathBeside(line)))
                            .stream())
                    .collect(Collectors.toSet());
        }
    };

    @BeforeEach
    void open() {
        Fixtures.GLYPHS.savePng(folder.resolve("art/a.png"));
        Fixtures.GLYPHS.savePng(folder.resolve("maps/b.png"));
        write("maps/one.LIST", "\uFEFF../art/a.png\r\ntwo.list\r\n");
        write("maps/two.list", "one.LIST\nC:\\artist\\b.png");
        assets = new Assets(folder);
        assets.onError(errors::add);
        assets.addLoader(loader);
    }

    @AfterEach
    void close() {
        assets.close();
    }

    private void write(String path, String text) {
        Fixtures.write(folder.resolve(path), text);
    }

    @Test
    void loadReadsOneFileAndAPreloadAllThatItDependsOn() {
        assertThat(assets.load("maps/one.LIST", FileList.class).dependencies)
                .containsExactlyInAnyOrder("art/a.png", "maps/two.list");
        assertThat(assets.files()).containsExactly("maps/one.LIST");

        Preload preload = assets.preload(List.of("maps/one.LIST"));
        for (float last = 0; last < 1; Thread.onSpinWait()) {
            float progress = preload.progress();
            assertThat(progress).isGreaterThanOrEqualTo(last);
            last = progress;
        }

        assertThat(assets.files())
                .containsExactly("art/a.png", "maps/b.png", "maps/one.LIST", "maps/two.list")
                .allMatch(assets::isLoaded);
        assertThat(errors).isEmpty();
    }

    @Test
    void whatAKeptFileDependsOnIsKeptAndGoesWithIt() {
        assets.request("maps/one.LIST");
        assets.await();
        assets.unloadUsedExcept(List.of("maps/two.list"));
        assertThat(assets.files()).hasSize(4).allMatch(assets::isLoaded);

        assets.unloadUsedExcept(List.of("art/a.png"));
        assertThat(assets.files()).containsExactly("art/a.png");
        assertThat(freed).containsExactlyInAnyOrder("maps/one.LIST", "maps/two.list");
    }

    @Test
    void errorsNameTheFileThePartAndTheCause() {
        write("maps/outer.list", "+inner.list");
        write("maps/inner.list", "?");
        write("maps/lost.list", "+gone.list");
        write("maps/needy.list", "gone.png");

        assertThatThrownBy(() -> assets.load("maps/outer.list"))
                .hasMessage("cannot load \"maps/outer.list\": in \"maps/inner.list\", it has a question");
        assertThatThrownBy(() -> assets.load("maps/lost.list")).hasMessageContainingAll("no file", "gone.list");
        assertThatThrownBy(() -> assets.loadImage("maps/two.list"))
                .hasMessageContaining("it is a FileList, but an image is needed");
        Preload preload = assets.preload(List.of("maps/needy.list"));
        preload.await();
        assertThat(preload.errors()).extracting(AssetException::path).containsExactly("maps/gone.png");

        whileLoading = () -> {
            throw new IllegalStateException("a slip");
        };
        assertThatThrownBy(() -> assets.load("maps/one.LIST"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("maps/one.LIST", "a slip");
    }

    @Test
    void aFileThatFailedForLackOfItsLoaderGetsAnotherTry() {
        try (Assets bare = new Assets(folder)) {
            bare.onError(errors::add);
            assertThat(bare.await("maps/two.list")).isNull();
            assertThat(errors).singleElement().asString().contains("install the add-on");

            bare.addLoader(loader);
            assertThat(bare.await("maps/two.list")).isInstanceOf(FileList.class);
        }
    }

    @Test
    void anAssetThatIsUnloadedWhileItIsReadIsFreedOnce() {
        Semaphore begun = new Semaphore(0);
        Semaphore goOn = new Semaphore(0);
        whileLoading = () -> {
            begun.release();
            goOn.acquireUninterruptibly();
        };
        assets.request("maps/two.list");
        begun.acquireUninterruptibly();
        assets.unload("maps/two.list");
        goOn.release();
        assets.add("made", new FileList("made", Set.of(), freed));
        assets.close();

        assertThat(freed).containsExactlyInAnyOrder("maps/two.list", "made");
    }

    @Test
    void aChangeToAnIncludedFileReplacesTheAssetAndFreesTheOldOne() {
        write("maps/outer.list", "+inner.list");
        write("maps/inner.list", "b.png");
        Asset first = assets.load("maps/outer.list");
        assets.reloadChanged();
        assertThat(assets.request("maps/outer.list")).isSameAs(first);

        write("maps/inner.list", "../art/a.png");
        assets.reloadChanged();

        assertThat(assets.load("maps/outer.list").dependencies()).containsExactly("art/a.png");
        assertThat(assets.files()).contains("art/a.png");
        assertThat(freed).containsExactly("maps/outer.list");
    }

    @Test
    void aFileThatLoadHasThrownForIsWatchedAndAViewTriesItAgain() {
        write("maps/bad.list", "?");
        assertThatThrownBy(() -> assets.load("maps/bad.list")).isSameAs(assets.findError("maps/bad.list"));
        assertThatThrownBy(() -> assets.load("maps/late.list")).isInstanceOf(AssetException.class);

        write("maps/late.list", "b.png");
        assertThat(assets.await("maps/late.list")).isNotNull();
        write("maps/bad.list", "../art/a.png");
        assets.reloadChanged();
        assertThat(assets.isLoaded("maps/bad.list")).isTrue();
        assertThat(assets.findError("maps/bad.list")).isNull();
        assertThat(assets.files()).doesNotContain("art/a.png");
        assertThat(errors).isEmpty();
    }

    @Test
    void aFileThatAViewUsesGetsItsDependenciesWhenLoadBringsIt() {
        assertThat(assets.await("maps/late.list")).isNull();
        write("maps/late.list", "b.png");
        assets.load("maps/late.list");
        assertThat(assets.files()).contains("maps/b.png");

        write("maps/soon.list", "../art/a.png");
        assets.request("maps/soon.list");
        assets.load("maps/soon.list");
        assertThat(assets.files()).contains("art/a.png");
    }

    @Test
    void readKeepsNothingAndGivesWhatIsLoaded() {
        assertThat(assets.read("maps/two.list")).isInstanceOf(FileList.class);
        assertThat(assets.files()).isEmpty();
        assertThat(assets.load("maps/two.list")).isSameAs(assets.read("maps/two.list"));
    }

    @Test
    void assetsThatAreNeverPolledLetGoOfWhatIsUnloaded() {
        WeakReference<Throwable> error = new WeakReference<>(catchThrowable(() -> assets.load("none.list")));
        // A JVM may hold on to its thread's last exception.
        for (int round = 0; round < 5 && error.get() != null; round++) {
            assets.unload("none.list");
            assertThatThrownBy(() -> assets.load("none.list")).isInstanceOf(AssetException.class);
            System.gc();
        }
        assertThat(error.get()).isNull();
    }

    @Test
    void errorsOfXmlAndOfEncodingHaveTheirLines() throws IOException {
        assets.addLoader(new AssetLoader() {
            @Override
            public boolean accepts(AssetFile file) {
                return file.hasExtension("xml");
            }

            @Override
            public Asset load(AssetFile file) {
                String root = file.xml(
                        xml -> xml.getLocalName() + " " + xml.getLocation().getLineNumber());
                return new FileList(root, Set.of(), freed);
            }
        });
        String start = "\n\n<?xml version=\"1.0\"?>\n<!DOCTYPE a\nSYSTEM \"a.dtd\">\n<a>\n";
        write("good.xml", start + "</a>");
        write("cut.xml", start + "<b>\n</a>");
        Files.writeString(folder.resolve("latin.xml"), "<a>\n".repeat(3000) + "é", StandardCharsets.ISO_8859_1);

        assertThat(assets.load("good.xml", FileList.class).path).isEqualTo("a 6");
        assertThatThrownBy(() -> assets.load("cut.xml")).hasMessageContaining("line 8: the XML is damaged");
        assertThatThrownBy(() -> assets.load("latin.xml")).hasMessageContaining("line 3001: it has bytes");
    }

    @Test
    void componentsNameTheirFiles() {
        try (World world = new World()) {
            world.spawn(new Level("a.list"));
            world.detach(world.spawn(new Level("b.list")));

            assertThat(ViewFiles.of(world)).containsExactly("a.list", "b.list");
            assertThat(ViewFiles.of(Template.of(new Level("c.list")))).containsExactly("c.list");
        }
    }
}
