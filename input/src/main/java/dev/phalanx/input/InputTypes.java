package dev.phalanx.input;

import dev.phalanx.save.SaveFormat;

/** This module's components, for saves. */
public final class InputTypes {
    /** For {@link SaveFormat.Builder#include}: {@link InputReceiver} and {@link InputSource}. */
    public static final SaveFormat SAVED = SaveFormat.builder()
            .type("phalanx.input-receiver", InputReceiver.class)
            .type("phalanx.input-source", InputSource.class)
            .build();

    private InputTypes() {}
}
