package dev.phalanx.input;

import dev.phalanx.save.SaveFormat;

/** This module's components, for saves. */
public final class InputTypes {
    /** For {@link SaveFormat.Builder#include}: {@link InputReceiver}. */
    public static final SaveFormat SAVED = SaveFormat.builder()
            .type("phalanx.input-receiver", InputReceiver.class)
            .build();

    private InputTypes() {}
}
