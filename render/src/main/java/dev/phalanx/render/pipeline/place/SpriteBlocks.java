package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.RowVersions;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.pages.PagedImages;
import dev.phalanx.render.view.Sprite;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the {@link SpriteBlock}s of each table, and visits them. Hidden and detached entities cut a table into many
 * chunks, so a first walk only notes which rows match, and a second takes each block once as a whole.
 */
final class SpriteBlocks implements AutoCloseable {
    /** So that a table which is empty now and then makes no garbage. */
    private static final int KEPT_PASSES = 300;

    /** A table is known by its array of entities, so one that has grown counts as a new one. */
    private static final class OfTable {
        final long[] entities;
        final @Nullable SpriteBlock[] blocks;
        long lastPass;

        OfTable(long[] entities) {
            this.entities = entities;
            blocks = new SpriteBlock[entities.length / SpriteBlock.ROWS + 1];
        }
    }

    private final Query sprites;
    private final RowVersions versions;
    private final PagedImages images;
    private final IdentityHashMap<long[], OfTable> byEntities = new IdentityHashMap<>();
    private final List<OfTable> tables = new ArrayList<>();
    private final List<SpriteBlock> found = new ArrayList<>();
    private final Consumer<Chunk> noteRows = this::noteRows;
    private final Consumer<Chunk> visitBlocks = this::visitBlocks;
    private @Nullable OfTable current;
    private BiConsumer<Chunk, SpriteBlock> visitor = (chunk, block) -> {};
    private boolean visitsEarly;
    private long pass;

    SpriteBlocks(World world, Query sprites, PagedImages images) {
        this.sprites = sprites;
        this.images = images;
        versions = world.extensions().versionsOf(Sprite.class);
    }

    /** Makes the first walk, and returns whether all that the blocks have kept still holds. */
    boolean beginPass() {
        visitsEarly = false;
        noteAll();
        boolean unchanged = true;
        for (int i = 0; i < found.size(); i++) {
            unchanged &= check(found.get(i));
        }
        return unchanged;
    }

    /** Makes a whole pass. It visits in the first walk, up to a block that a later chunk may have more rows of. */
    void runPass(BiConsumer<Chunk, SpriteBlock> action) {
        visitor = action;
        visitsEarly = true;
        noteAll();
        if (!visitsEarly) {
            forEach(action);
        }
    }

    /** Gives each block of the pass, with a chunk that has its first row and serves to read all. */
    void forEach(BiConsumer<Chunk, SpriteBlock> action) {
        visitor = action;
        sprites.forEachChunk(visitBlocks);
    }

    @Override
    public void close() {
        versions.close();
    }

    private void noteAll() {
        pass++;
        current = null;
        for (int i = tables.size() - 1; i >= 0; i--) {
            if (tables.get(i).lastPass < pass - KEPT_PASSES) {
                byEntities.remove(tables.remove(i).entities);
            }
        }
        found.clear();
        sprites.forEachChunk(noteRows);
    }

    /** Once all of a block's rows are noted, returns whether its survey holds. */
    private static boolean check(SpriteBlock block) {
        block.surveyed &= !block.anyImageMissing && block.matching.isSameAs(block.surveyedRows);
        return block.surveyed;
    }

    private void visit(Chunk chunk, SpriteBlock block) {
        check(block);
        block.visited = true;
        visitor.accept(chunk, block);
    }

    private void noteRows(Chunk chunk) {
        boolean hasParents = chunk.hasParents();
        for (int from = chunk.from(), to; from < chunk.to(); from = to) {
            SpriteBlock block = blockAt(chunk, from);
            to = Math.min(chunk.to(), block.base + SpriteBlock.ROWS);
            block.unbroken = block.pass != pass;
            if (block.unbroken) {
                begin(block, from, versions.of(chunk, from));
            }
            block.matching.set(from - block.base, to - block.base);
            block.count = to - block.from;
            block.hasParents |= hasParents;
            visitsEarly &= to == block.base + SpriteBlock.ROWS || chunk.endsTable();
            if (visitsEarly) {
                visit(chunk, block);
            }
        }
    }

    private void begin(SpriteBlock block, int from, long version) {
        found.add(block);
        block.pass = pass;
        block.visited = false;
        block.matching.clear();
        block.from = from;
        block.hasParents = false;
        block.surveyed &= version == block.spriteVersion && images.version() == block.imageVersion;
        block.spriteVersion = version;
        block.imageVersion = images.version();
    }

    private void visitBlocks(Chunk chunk) {
        for (int from = chunk.from(); from < chunk.to(); ) {
            SpriteBlock block = blockAt(chunk, from);
            if (block.pass == pass && !block.visited) {
                visit(chunk, block);
            }
            from = block.base + SpriteBlock.ROWS;
        }
    }

    private SpriteBlock blockAt(Chunk chunk, int row) {
        long[] entities = chunk.entities();
        OfTable table = current != null && current.entities == entities ? current : switchTo(entities);
        int index = row / SpriteBlock.ROWS;
        SpriteBlock block = table.blocks[index];
        if (block == null) {
            int base = index * SpriteBlock.ROWS;
            block = new SpriteBlock(base, Math.min(SpriteBlock.ROWS, entities.length - base));
            table.blocks[index] = block;
        }
        return block;
    }

    private OfTable switchTo(long[] entities) {
        OfTable table = byEntities.get(entities);
        if (table == null) {
            table = new OfTable(entities);
            byEntities.put(entities, table);
            tables.add(table);
        }
        table.lastPass = pass;
        current = table;
        return table;
    }
}
