package dev.phalanx.input.internal.binding;

import dev.phalanx.input.InputSource;
import dev.phalanx.input.InputSource.Kind;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Numbers the sources, for arrays and masks. */
public final class SourceNumbers {
    public static final int MOST_GAMEPADS = 16;

    public static final int KEYBOARD = 0;
    public static final int MOUSE = 1;
    public static final int VIRTUAL = 2;
    public static final int FIRST_GAMEPAD = 3;

    public static final List<InputSource> ALL = Stream.concat(
                    Stream.of(Kind.KEYBOARD, Kind.MOUSE, Kind.VIRTUAL_GAMEPAD).map(kind -> new InputSource(kind, 0)),
                    IntStream.range(0, MOST_GAMEPADS).mapToObj(slot -> new InputSource(Kind.GAMEPAD, slot)))
            .toList();

    private SourceNumbers() {}

    public static int of(InputSource source) {
        return switch (source.kind()) {
            case KEYBOARD -> KEYBOARD;
            case MOUSE -> MOUSE;
            case VIRTUAL_GAMEPAD -> VIRTUAL;
            case GAMEPAD -> FIRST_GAMEPAD + source.slot();
        };
    }
}
