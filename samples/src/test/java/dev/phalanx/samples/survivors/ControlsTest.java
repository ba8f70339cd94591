package dev.phalanx.samples.survivors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.input.Control;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadButton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ControlsTest {
    @TempDir
    Path folder;

    /** From the title, with the focus on "up". */
    private static Session inControlsMenu(Path folder) {
        Session session = new Session(0, folder);
        session.feed.plug();
        session.tap(Key.DOWN, Key.ENTER);
        return session;
    }

    @Test
    void aNewKeyAndANewButtonWorkAndAreThereInTheNextRun() {
        Path fresh = folder.resolve("not made yet");
        try (Session session = inControlsMenu(fresh)) {
            session.tap(Key.ENTER);
            assertThat(session.text()).contains("up press now");
            session.tap(Key.I, PadButton.A, PadButton.Y);
            assertThat(session.text()).contains("up I pad Y");
            session.tap(Key.ESCAPE);
            assertThat(session.text()).contains("SURVIVORS", "I A S D");
            assertWalksUpBy(session.start(), Key.I, Key.W);
        }
        assertThat(fresh.resolve("bindings.ini")).content().contains("survivors.up = pad.y, key.i");
        try (Session session = new Session(0, fresh).start()) {
            session.feed.plug();
            assertWalksUpBy(session, Key.I, Key.W);
            assertWalksUpBy(session, PadButton.Y, PadButton.DPAD_UP);
        }
    }

    @Test
    void escapeCancelsAndAKeyInUseIsRefused() {
        try (Session session = inControlsMenu(folder)) {
            session.tap(Key.ENTER, Key.ESCAPE);
            assertThat(session.text()).contains("up W pad").doesNotContain("in use");
            session.tap(Key.ENTER, Key.R);
            assertThat(session.text()).contains("up W pad", "R is in use for \"rewind\"");
            session.tap(Key.ENTER, Key.DIGIT_2);
            assertThat(session.text()).contains("up W pad", "2 is in use for choosing an upgrade");
            assertThat(folder).isEmptyDirectory();
        }
    }

    @Test
    void resetBringsTheUsualControlsBackForGood() {
        try (Session session = inControlsMenu(folder)) {
            session.tap(Key.ENTER, Key.I, Key.UP, Key.UP, Key.ENTER);
            assertThat(session.text()).contains("up W pad");
        }
        try (Session session = new Session(0, folder).start()) {
            assertWalksUpBy(session, Key.W, Key.I);
        }
    }

    @Test
    void aBadFileGetsAMessageAndIsKept() throws IOException {
        Path file =
                Files.writeString(folder.resolve("bindings.ini"), "survivors.up = key.i\nsurvivors.down = key.oops\n");
        try (Session session = new Session(0, folder)) {
            assertThat(session.text()).contains("Using the usual controls", "line 2");
            assertWalksUpBy(session.start(), Key.W, Key.I);
        }
        assertThat(file).content().contains("key.oops");
    }

    @Test
    void aBindingThatCannotBeKeptGetsAMessageAndStillWorks() throws IOException {
        try (Session session = inControlsMenu(Files.createFile(folder.resolve("file")))) {
            session.tap(Key.ENTER, Key.I, Key.ESCAPE);
            assertThat(session.text()).contains("could not be kept");
            assertWalksUpBy(session.start(), Key.I, Key.W);
        }
    }

    private static void assertWalksUpBy(Session session, Control bound, Control unbound) {
        float before = session.place().y();
        session.hold(unbound, 10);
        assertThat(session.place().y()).isEqualTo(before);
        session.hold(bound, 10);
        assertThat(session.place().y()).isLessThan(before - 5);
    }
}
