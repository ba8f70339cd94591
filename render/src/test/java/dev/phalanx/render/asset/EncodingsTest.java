package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A file in the code page of Windows loads if nothing that is used is affected, and is otherwise an error. */
class EncodingsTest {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    @TempDir
    Path folder;

    private final PrintStream console = System.err;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private Assets assets;

    @BeforeEach
    void open() {
        Fixtures.writeTo(folder);
        assets = new Assets(folder);
        System.setErr(new PrintStream(printed, true, StandardCharsets.UTF_8));
    }

    @AfterEach
    void nothingWasPrinted() {
        System.setErr(console);
        assets.close();
        assertThat(printed.toString(StandardCharsets.UTF_8)).isEmpty();
    }

    static Stream<String> harmless() {
        return Stream.of(
                Fixtures.FONT_TEXT.replace("Tiny", "Größe").replace("letter=\"A\"", "letter=\"Ä\""),
                Fixtures.FONT_XML.replace("Tiny", "Größe").replace("?>", " encoding=\"windows-1252\"?>"));
    }

    @ParameterizedTest
    @MethodSource("harmless")
    void aFontLoadsIfItsOddBytesAreUnusedOrDeclared(String text) {
        assertThat(load(text, WINDOWS)).isEqualTo(Fixtures.describe(assets.load("text.fnt")));
    }

    @Test
    void aFontMayNameTheReplacementCharacter() {
        for (String text : new String[] {Fixtures.FONT_TEXT, Fixtures.FONT_XML, Fixtures.FONT_JSON}) {
            assertThat(load(text.replace("\"A\"", "\"\uFFFD\""), StandardCharsets.UTF_8))
                    .isEqualTo(load(text, StandardCharsets.UTF_8));
        }
    }

    static Stream<String> harmful() {
        return Stream.of(
                Fixtures.HASH,
                Fixtures.HASH.replace("gedreht ü", "café"),
                Fixtures.HASH.replace("gedreht ü", "À©"),
                Fixtures.ARRAY,
                Fixtures.GDX_OLD,
                Fixtures.GDX_NEW,
                Fixtures.GDX_NEW.replace("ü", "u").replace("page", "größe"),
                Fixtures.FONT_TEXT.replace("glyphs", "größe"),
                Fixtures.FONT_XML.replace("Tiny", "Größe"),
                Fixtures.FONT_XML.replace("?>", " encoding=\"no-such\"?>"),
                Fixtures.FONT_JSON.replace("\"B\"", "\"ß\""));
    }

    @ParameterizedTest
    @MethodSource("harmful")
    void anyOtherDescriptorIsToBeSavedAsUtf8(String text) {
        assertThatThrownBy(() -> load(text, WINDOWS))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("saved.txt", "save it as UTF-8");
    }

    @Test
    void soIsABinaryFontWithAnOddNameOfAPage() {
        String binary = new String(Fixtures.binaryFont(0, 0, new int[4], 15), StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> load(binary.replace("glyphs", "glüphs"), StandardCharsets.ISO_8859_1))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("saved.txt", "save it as UTF-8");
    }

    @Test
    void soIsATextThatTheGameReads() {
        Fixtures.write(folder.resolve("story.txt"), "Größe".getBytes(WINDOWS));
        assertThatThrownBy(() -> assets.readText("story.txt"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("story.txt", "save it as UTF-8");
    }

    private String load(String text, Charset charset) {
        Fixtures.write(folder.resolve("saved.txt"), text.getBytes(charset));
        assets.unload("saved.txt");
        return Fixtures.describe(assets.load("saved.txt"));
    }
}
