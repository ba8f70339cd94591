package dev.phalanx.bench.history;

import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.save.SaveFormat;

/** Saves and loads the whole world. */
final class PhalanxSaves extends PhalanxKeeping {
    private final SaveFormat format = SaveFormat.builder()
            .type("position", PhalanxParts.Position.class)
            .type("velocity", PhalanxParts.Velocity.class)
            .build();
    private final Memory memory = new Memory();

    PhalanxSaves(int entities) {
        super(entities);
    }

    @Override
    public void keep() {
        memory.reset();
        format.save(world, memory);
    }

    @Override
    public void bringBack() {
        format.load(world, memory.reader());
    }
}
