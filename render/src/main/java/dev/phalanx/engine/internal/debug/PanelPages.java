package dev.phalanx.engine.internal.debug;

import dev.phalanx.ecs.Entity;
import dev.phalanx.engine.Bar;
import dev.phalanx.engine.Box;
import dev.phalanx.engine.Button;
import dev.phalanx.engine.Element;
import dev.phalanx.engine.Label;
import dev.phalanx.engine.Theme;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.TextAlign;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/** The debug panel's tabs and scrolling, which outlive a scene, and the elements for the rows in sight. */
public final class PanelPages {
    // The default font's cell, and the room around the rows, in dots.
    private static final int LINE = 10;
    private static final int LETTER = 6;
    private static final int MARGIN = 4;
    private static final int TABS = 16;
    private static final int HEAD = MARGIN + TABS + MARGIN + LINE + MARGIN;

    private static final String INDENT = "  ";
    private static final int DEEPEST_INDENT = 12;
    private static final int BACKGROUND = 0x14171CF0;
    private static final int FAINT = 0xB8C2D0FF;
    private static final int BRIGHT = 0x8CC4FFFF;
    private static final Theme ROW = Theme.DEFAULT.withPadding(0).withFace(0);

    private enum Tab {
        ENTITIES,
        MESSAGES,
        SYSTEMS,
        FRAME
    }

    private long inspected = Entity.NONE;

    private final EntityTree tree;
    private final MessageLog messages;
    private final PanelTexts texts;
    private final Runnable close;
    private PanelArea area;
    private int columns;
    private int rows;
    private int treeRows;
    private Tab tab = Tab.ENTITIES;

    // Of the text in sight: a tab's, or the inspected entity's.
    private int firstLine;
    private int lastFirstLine;

    public PanelPages(PanelArea area, EntityTree tree, MessageLog messages, PanelTexts texts, Runnable close) {
        this.tree = tree;
        this.messages = messages;
        this.texts = texts;
        this.close = close;
        fit(area);
    }

    public long inspected() {
        return inspected;
    }

    public PanelArea area() {
        return area;
    }

    public void fit(PanelArea newArea) {
        area = newArea;
        columns = Math.max(8, (area.width() - 2 * MARGIN) / LETTER);
        rows = Math.max(2, (area.height() - HEAD - 3 * MARGIN) / LINE);
        treeRows = rows / 2;
    }

    public void reveal(long entity) {
        tab = Tab.ENTITIES;
        select(entity);
        tree.reveal(entity, treeRows);
    }

    /** Scrolls the list at this height, in dots. */
    void scrollAt(float y, int lines) {
        if (tab == Tab.ENTITIES && y < HEAD + treeRows * LINE) {
            tree.scroll(lines);
        } else {
            firstLine = (int) Math.max(0, Math.min(lastFirstLine, (long) firstLine + lines));
        }
    }

    void jump(float position) {
        if (tab == Tab.ENTITIES) {
            tree.jump(position);
        } else {
            firstLine = Math.round(position * lastFirstLine);
        }
    }

    Box build() {
        List<Element<?>> body = switch (tab) {
            case ENTITIES ->
                List.of(
                        treeRows(),
                        Bar.of(0).withSize(0, 1),
                        lines(wrapped(texts.details(inspected)), rows - treeRows));
            case MESSAGES -> List.of(lines(messages.size(), messages::line, rows));
            case SYSTEMS -> List.of(lines(wrapped(texts.systems()), rows));
            case FRAME -> List.of(lines(texts.frame(), rows));
        };
        return Box.column(tabs(), scrollBar(), Box.column(body).withGap(MARGIN))
                .withGap(MARGIN)
                .withPadding(MARGIN)
                .withBackground(BACKGROUND)
                .withSize(area.width(), area.height())
                .withAnchor(0, 0)
                .withLayer(Layer.OVERLAY.name().name())
                .pointerOnly();
    }

    private Box tabs() {
        List<Button> buttons = new ArrayList<>();
        for (Tab each : Tab.values()) {
            String title = each.name().charAt(0) + each.name().substring(1).toLowerCase(Locale.ROOT);
            buttons.add(Button.of(title, () -> open(each)).withTheme(marked(Theme.DEFAULT, each == tab)));
        }
        buttons.add(Button.of("x", close));
        return Box.row(buttons).withGap(2);
    }

    private Box scrollBar() {
        int page = tab == Tab.ENTITIES ? treeRows : rows;
        float position = tab == Tab.ENTITIES ? tree.position() : (float) firstLine / lastFirstLine;
        Theme small = Theme.DEFAULT.withPadding(0);
        return Box.row(
                        Button.of(" < ", () -> scrollAt(0, -page)).withTheme(small),
                        Bar.of(position).withSize((columns - 7) * LETTER, LINE / 2f),
                        Button.of(" > ", () -> scrollAt(0, page)).withTheme(small))
                .withGap(LETTER / 2f);
    }

    private Box treeRows() {
        List<Box> lines = new ArrayList<>();
        for (EntityTree.Row row : tree.rows(treeRows)) {
            long entity = row.entity();
            int indent = Math.min(row.depth(), Math.min(DEEPEST_INDENT, columns / 4)) * 2;
            int room = columns - indent - 2;
            String sign = " ".repeat(indent) + (!row.hasChildren() ? " " : row.open() ? "-" : "+");
            Runnable select = entity == EntityTree.DEVICES ? () -> tree.toggle(entity) : () -> select(entity);
            lines.add(Box.row(
                            rowButton(sign, indent + 2, row.hasChildren() ? () -> tree.toggle(entity) : select),
                            rowButton(texts.title(entity), room, select))
                    .withGap(0)
                    .withTheme(marked(ROW, entity == inspected)));
        }
        return Box.column(lines).withGap(0).withSize(0, treeRows * LINE);
    }

    private Box lines(List<PanelLine> all, int count) {
        return lines(all.size(), all::get, count);
    }

    private Box lines(int size, IntFunction<PanelLine> line, int count) {
        lastFirstLine = Math.max(0, size - count);
        firstLine = Math.min(firstLine, lastFirstLine);
        List<Box> shown = new ArrayList<>();
        for (int i = firstLine; i < Math.min(size, firstLine + count); i++) {
            PanelLine next = line.apply(i);
            String head = headOf(next);
            shown.add(Box.row(
                            Label.of(head).withColor(BRIGHT),
                            Label.of(fitted(next.rest(), columns - head.length()))
                                    .withColor(FAINT))
                    .withGap(0));
        }
        return Box.column(shown).withGap(0);
    }

    /** With the space after it, and room for a little more. */
    private String headOf(PanelLine line) {
        return line.head().isEmpty() ? "" : fitted(line.head(), columns - 2) + " ";
    }

    /** Breaks after a space where there is one, and indents what is carried over. */
    private List<PanelLine> wrapped(List<PanelLine> lines) {
        List<PanelLine> result = new ArrayList<>();
        for (PanelLine line : lines) {
            PanelLine left = line;
            while (headOf(left).length() + left.rest().length() > columns) {
                int room = columns - headOf(left).length();
                int space = left.rest().lastIndexOf(' ', room);
                int cut = space > INDENT.length() ? space : room;
                result.add(new PanelLine(left.head(), left.rest().substring(0, cut)));
                left = PanelLine.plain(INDENT + left.rest().substring(cut).stripLeading());
            }
            result.add(left);
        }
        return result;
    }

    private void select(long entity) {
        inspected = entity;
        firstLine = 0;
    }

    private void open(Tab other) {
        tab = other;
        firstLine = 0;
    }

    private static Button rowButton(String text, int letters, Runnable action) {
        return Button.of(fitted(text, letters), action)
                .withAlign(TextAlign.LEFT)
                .withSize(letters * LETTER, LINE);
    }

    private static Theme marked(Theme theme, boolean chosen) {
        return chosen ? theme.withFace(theme.accent()) : theme;
    }

    /** One line of at most so many letters, all of which the default font has. */
    private static String fitted(String text, int letters) {
        String cut = text.length() > letters ? text.substring(0, letters - 1) + "~" : text;
        return cut.replaceAll("\\s", " ").replaceAll("[^ -~]", "?");
    }
}
