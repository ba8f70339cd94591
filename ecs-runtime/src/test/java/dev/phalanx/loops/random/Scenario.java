package dev.phalanx.loops.random;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.ByteField;
import dev.phalanx.ecs.CharField;
import dev.phalanx.ecs.DoubleField;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.LongField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.ShortField;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import dev.phalanx.loops.random.Parts.All;
import dev.phalanx.loops.random.Parts.Box;
import dev.phalanx.loops.random.Parts.Cell;
import dev.phalanx.loops.random.Parts.Frozen;
import dev.phalanx.loops.random.Parts.Lit;
import dev.phalanx.loops.random.Parts.Mode;
import dev.phalanx.loops.random.Parts.Odd;
import dev.phalanx.loops.random.Parts.Pos;
import dev.phalanx.loops.random.Parts.Shield;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;

/** The superclass of a random system: its handles, and a log of all that its body lets out. */
public abstract class Scenario {
    /** A body that has logged so much stops making work. */
    private static final int BUSY = 3000;

    protected static final Template PLAIN = Template.of(
            new Pos(1, 2),
            new All(false, (byte) 1, (short) 2, 'c', 4, 5, 6, Mode.IDLE, "new", 0),
            new Odd(1),
            new Box(new Pos(3, 4), new Vector2f(5, 6), new Vector2f(7, 8)));
    protected static final Template SUPPLIED = PLAIN.with(Cell.class, () -> new Cell(2));

    public final World world;
    protected final Query query;
    protected final Query few;
    protected final Mapper<Pos> pos;
    protected final Mapper<All> all;
    protected final Mapper<Shield> shield;
    protected final Mapper<Odd> odd;
    protected final Mapper<Box> box;
    protected final Mapper<Cell> cell;
    protected final Mapper<Lit> lit;
    protected final Mapper<Frozen> frozen;
    protected final FloatField x;
    protected final FloatField y;
    protected final FloatField sizeX;
    protected final BooleanField z;
    protected final ByteField b;
    protected final ShortField s;
    protected final CharField c;
    protected final IntField i;
    protected final IntField points;
    protected final LongField l;
    protected final LongField target;
    protected final DoubleField d;
    protected final RefField<Mode> mode;
    protected final RefField<String> name;
    protected final float[] floats = new float[4];
    protected final boolean[] flags = new boolean[4];
    protected FloatField either;
    protected Mapper<Pos> somePos;
    protected Scenario helper = this;
    protected Pos lastPos;
    protected Row kept;
    protected float sum;
    protected int count;

    final List<String> log = new ArrayList<>();
    private final List<Watch> watches = new ArrayList<>();
    private final Map<Object, Integer> identities = new IdentityHashMap<>();
    private final Mapper<Pos> readOnly;

    protected Scenario(World world, SystemContext context, Aspect aspect) {
        this.world = world;
        query = context.query(aspect);
        few = context.query(Aspect.all(Pos.class, All.class).tag("few"));
        readOnly = context.read(Pos.class);
        pos = context.write(Pos.class);
        all = context.write(All.class);
        shield = context.write(Shield.class);
        odd = context.write(Odd.class);
        box = context.write(Box.class);
        cell = context.write(Cell.class);
        lit = context.write(Lit.class);
        frozen = context.write(Frozen.class);
        x = pos.floatField("x");
        y = pos.floatField("y");
        sizeX = box.floatField("size.x");
        z = all.booleanField("z");
        b = all.byteField("b");
        s = all.shortField("s");
        c = all.charField("c");
        i = all.intField("i");
        points = shield.intField("points");
        l = all.longField("l");
        target = all.longField("target");
        d = all.doubleField("d");
        mode = all.refField("mode", Mode.class);
        name = all.refField("name", String.class);
        either = x;
        somePos = pos;
    }

    public abstract void pass(float delta);

    /** Some bodies override it. */
    public void nudge(Row row, float amount) {
        y.add(row, amount);
    }

    /** Gives the fields that are not final other handles, which may be of no use. */
    public void reassign(int choice) {
        switch (Math.floorMod(choice, 8)) {
            case 0, 1, 2 -> either = either == x ? y : x;
            case 3 -> either = sizeX;
            case 4 -> either = readOnly.floatField("x");
            case 5 -> either = null;
            case 6 -> somePos = somePos == pos ? readOnly : pos;
            default -> somePos = new World().mapper(Pos.class);
        }
    }

    protected final boolean hasRoom() {
        return log.size() < BUSY;
    }

    /** Logs a value, and for a record or cell also which object it is. */
    protected final void log(Object value) {
        if (value instanceof Record || value instanceof Cell || value instanceof Vector2f) {
            log.add("#" + identities.computeIfAbsent(value, key -> identities.size()));
        }
        log.add(value instanceof Cell held ? held.value + " at " + held.at : String.valueOf(value));
    }

    protected final void logFailure(Throwable thrown) {
        log.add(thrown + " at " + gameFrames(thrown).stream().findFirst());
    }

    protected final void openWatch(int choice) {
        if (watches.size() < 4) {
            Class<?> type = List.of(Pos.class, All.class, Shield.class, Box.class, Cell.class)
                    .get(Math.floorMod(choice, 5));
            watches.add(world.watch(Aspect.all(type)).changesOf(type));
        }
    }

    protected final void closeWatch() {
        if (!watches.isEmpty()) {
            readWatches();
            watches.remove(0).close();
        }
    }

    protected final void readWatches() {
        for (Watch watch : watches) {
            log.add(watch.added() + " " + watch.changed() + " " + watch.removed());
            watch.clear();
        }
    }

    /** All that is outside the world. */
    String fields() {
        return sum + " " + count + " " + lastPos + " " + either + Arrays.toString(floats) + Arrays.toString(flags);
    }

    /** The frames of the body and of what it calls, without those of the library and of the test's runner. */
    static List<String> gameFrames(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame ->
                        frame.getClassName().matches("game\\..*|org\\.joml\\..*|.*\\.random\\.(Parts|Scenario).*"))
                .map(frame -> frame.getClassName() + "." + frame.getMethodName() + ":" + frame.getFileName() + ":"
                        + frame.getLineNumber())
                .toList();
    }
}
