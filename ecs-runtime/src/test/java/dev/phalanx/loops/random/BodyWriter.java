package dev.phalanx.loops.random;

import dev.phalanx.loops.random.ExpressionWriter.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the source of a random {@link Scenario}. Each has only some features, so that many bodies stay simple. */
final class BodyWriter {
    private static final String FEATURES = "RECORDS JOML OBJECTS OPTIONAL IDS FIELDS HELPERS CALLS THROWS EDITS"
            + " WATCHES LOOPS NESTED IDENTITY STATICS ARRAYS";

    /** A block is {@code BLOCK}, and one inside a loop {@code ROUND}. */
    private static final List<String> STATEMENTS = ExpressionWriter.alternatives("""
            x.set($row, $float); | x.add($row, $float); | y.add($row, $float); | sizeX.set($row, $float);
            | z.set($row, $boolean); | b.add($row, (byte) $int); | s.add($row, (short) $int);
            | c.add($row, (char) $int); | i.add($row, $int); | l.add($row, $long); | d.set($row, $double);
            | mode.set($row, $Mode); | name.set($row, $String); | sum += $float; | count += $int;
            | floats[$int & 3] += $float; | flags[$int & 3] = $boolean; | DECLARE float | DECLARE int | DECLARE long
            | DECLARE boolean | $@float = $float; | $@int += $int; | $@int++; | $@long = $long;
            | $@boolean = $boolean; | if ($boolean) BLOCK | if ($boolean) BLOCK else BLOCK
            | if ($boolean) BLOCK else BLOCK | if ($rare) BLOCK | if ($rare) RETURN
            | switch ($Mode) { case IDLE -> BLOCK case CHASE -> BLOCK default -> BLOCK }
            | switch ($int & 3) { case 0: BLOCK case 1: BLOCK break; case 900: BLOCK default: BLOCK }
            | RECORDS: DECLARE Pos | RECORDS: DECLARE Pos | RECORDS: DECLARE All | RECORDS: $@Pos = $Pos;
            | RECORDS: $@Pos = $Pos; | RECORDS: pos.set($row, $Pos); | RECORDS: pos.set($row, $Pos);
            | RECORDS: all.set($row, $All); | RECORDS: odd.set($row, new Odd($int));
            | RECORDS: odd.set($row, odd.get($row)); | JOML: DECLARE Vector2f | JOML: DECLARE Box
            | JOML: $@Vector2f = $Vector2f; | JOML: box.set($row, $Box); | JOML: $Vector2f.x += $float;
            | JOML: $@Vector2f.sub($Vector2f); | JOML: $@Box = $Box; | OBJECTS: DECLARE Cell
            | OBJECTS: $@Cell = $Cell; | OBJECTS: $@Cell.value += $int; | OBJECTS: $Cell.at = $Pos;
            | OBJECTS OPTIONAL: if (cell.has($row)) cell.set($row, $Cell); | OBJECTS EDITS: cell.set($row, $Cell);
            | OPTIONAL: DECLARE Shield | OPTIONAL: $@Shield = $Shield;
            | OPTIONAL: if (shield.has($row)) { points.add($row, 1); }
            | OPTIONAL: { Shield NAME = $Shield; if (NAME != null) { count += NAME.points(); BLOCK } }
            | OPTIONAL: { Shield NAME = shield.find($row); if (NAME != null) shield.set($row, new Shield(5)); }
            | IDS: x.add($id, $float); | IDS: i.set($id, $int); | IDS RECORDS: pos.set($id, $Pos);
            | FIELDS: either.add($row, $float); | FIELDS: somePos.set($row, $Pos); | FIELDS: lastPos = $Pos;
            | FIELDS: if ($rare) either = $boolean ? x : y; | FIELDS THROWS: if ($rare) reassign($int);
            | FIELDS: kept = $row; | FIELDS CALLS: if (kept != null) log(kept.entity()); | FIELDS: own += $float;
            | HELPERS: helper.nudge($row, $float); | HELPERS: nudge($row, $float);
            | HELPERS: HELPER($row, $float, $Pos); | HELPERS: sum += HELPER($row, $float, $Pos).x();
            | HELPERS: step.accept($row); | HELPERS: recurse($row, $int & 3); | HELPERS CALLS: locked($row);
            | CALLS: log($float); | CALLS: if ($rare) log($int); | CALLS IDENTITY RECORDS: log($Pos);
            | CALLS IDENTITY: if ($boolean) log($@Pos); | CALLS IDENTITY: if ($boolean) log($@Cell);
            | CALLS JOML: if ($rare) log($Box); | CALLS OPTIONAL: log($Shield); | CALLS: ticks++;
            | CALLS: switch ($String) { case "a" -> BLOCK default -> BLOCK } | STATICS: Table.uses += $int;
            | THROWS: if ($rare && $rare) throw new IllegalStateException("at " + $int);
            | THROWS: try BLOCK catch (RuntimeException NAME) { logFailure(NAME); BLOCK }
            | THROWS: try BLOCK finally BLOCK | THROWS: try BLOCK catch (RuntimeException NAME) BLOCK
            | THROWS: try BLOCK catch (RuntimeException NAME) BLOCK
            | THROWS: try BLOCK catch (NullPointerException NAME) { logFailure(NAME); }
              catch (ArithmeticException NAME) BLOCK finally BLOCK
            | LOOPS: for (int NAME = $int & 3; NAME > 0; NAME--) ROUND
            | LOOPS: for (int NAME = 0; NAME < 3; NAME++) ROUND
            | LOOPS: for (float NAME : floats) { sum += NAME; ROUND } | LOOPS: JUMP
            | LOOPS: { int NAME = 0; do ROUND while (++NAME < 3 && $boolean); }
            | EDITS: if ($rare) world.destroy($anyId); | EDITS: if ($rare) world.destroy($row.entity());
            | EDITS: if ($rare && hasRoom()) log(world.spawn(PLAIN)); | EDITS: if ($boolean) shield.remove($row);
            | EDITS: if ($boolean) shield.set($row, new Shield($int & 7));
            | EDITS: if ($rare) world.set($id, new Shield(2)); | EDITS: if ($rare) frozen.set($id, new Frozen());
            | EDITS: if ($boolean) lit.set($row, new Lit()); | EDITS: if ($rare) lit.remove($id);
            | EDITS: if ($boolean) log(world.remove($row.entity(), Shield.class)); | EDITS: log(lit.remove($row));
            | EDITS: if ($boolean) world.set($row.entity(), new Shield($int & 7)); | EDITS: world.set($id, new Lit());
            | EDITS: log(world.has($row.entity(), Lit.class)); | EDITS: log(shield.has($row.entity()));
            | EDITS RECORDS: world.set($row.entity(), new Pos($float, $float)); | EDITS: log(shield.remove($id));
            | EDITS THROWS: if ($rare) pos.remove($id); | EDITS: if ($rare) world.commands().destroy($row.entity());
            | EDITS RECORDS: if ($rare && hasRoom()) log(world.spawn(new Pos($float, $float), new Lit()));
            | EDITS RECORDS: if ($rare && hasRoom()) log(world.spawn(new Shield($int & 7), pos.get($row)));
            | EDITS: if ($rare && hasRoom()) { log(0); world.spawnMany(PLAIN, 40); }
            | EDITS: if ($rare && hasRoom()) { log(1); world.onRemove(Cell.class, (id, gone) -> count++); }
            | WATCHES: if ($rare) openWatch($int); | WATCHES: if ($rare && $rare) closeWatch();
            | WATCHES: if ($rare) readWatches(); | NESTED: if ($rare && hasRoom()) { log(2); few.forEach(INNER); }
            | NESTED EDITS: if ($rare && hasRoom()) { log(3); world.spawnMany(PLAIN, 2, INNER); }
            | floats[1] += $float; | if ($boolean) floats[2] = floats[1] - floats[2]; | flags[0] = !flags[0];
            | FIELDS: if (own < $float) own = $float;""");

    /** The shapes from which a compiled loop leaves out tests, loads and stores. Some bodies have nothing else. */
    private static final List<String> ARITHMETIC = ExpressionWriter.alternatives("""
            x.set($row, $edge); | x.add($row, $float); | y.set($row, $float); | d.set($row, $edge); | i.add($row, 1);
            | x.set($row, wrap($edge)); | y.set($row, clamp($edge)); | pos.set($row, new Pos(wrap($edge), $float));
            | if (x.get($row) < 0) BLOCK else if (x.get($row) $order 20) BLOCK
            | if (x.get($row) $order $bound) x.set($row, $bound); | if ($boolean) BLOCK else BLOCK | if ($rare) RETURN
            | { float NAME = $edge; if (NAME $order $bound || NAME $order $bound) BLOCK else BLOCK }
            | { float NAME = clamp($edge); if (NAME $order $bound && NAME $order $bound) BLOCK }
            | { float NAME = $edge; if (NAME $order $bound) NAME = $edge; if (NAME $order $bound) BLOCK }
            | { double NAME = $edge; if (NAME $order 0) NAME = -NAME; if (!(NAME $order 0)) BLOCK }
            | { x.set($row, $float); if ($boolean) BLOCK x.add($row, 1); } | DECLARE float | $@float = $edge;
            | sum += $float; | count++; | own += $float; | floats[1] += $float; | if (own $order $edge) own = $edge;
            | FIELDS: self.own -= 1; | FIELDS: y.set($row, sameFloats[1]); | IDS: y.set($row, x.get($id));
            | OPTIONAL: if (shield.has($row)) { points.set($row, 1); BLOCK points.add($row, 2); }
            | THROWS: i.set($row, 6 / ($int & 63)); | LOOPS: for (int NAME = 0; NAME < 2; NAME++) ROUND
            | NESTED: if ($rare && hasRoom()) { log(4); few.forEach(INNER); }""");

    private static final List<String> LOOPS = ExpressionWriter.alternatives("""
            query.forEach(row -> BODY); | query.forEach(row -> BODY); | query.forEach(row -> BODY);
            | FloatField x = this.x; Mapper<Pos> pos = this.pos; IntField i = this.i; query.forEach(row -> BODY);
            | query.forEach(new Consumer<Row>() { public void accept(Row row) BODY });
            | class Local { void visit(Row row) BODY } query.forEach(new Local()::visit);
            | Consumer<Row> body = row -> BODY; query.forEach(body);
            | log(query.forEachWhile(row -> { BODY return row.entity() % 97 != 90; }));
            | query.forEachParallel(row -> BODY); | world.spawnMany(PLAIN, 30, row -> BODY);
            | world.spawnMany(SUPPLIED, 30, row -> BODY);""");

    private static final String CLASS = """
            package game;

            import dev.phalanx.ecs.*;
            import dev.phalanx.loops.random.Parts.*;
            import dev.phalanx.loops.random.Scenario;
            import java.util.Objects;
            import java.util.function.Consumer;
            import org.joml.Vector2f;

            public class %1$s extends Scenario {
                static final class Table {
                    static final float[] VALUES = {1, 2};
                    static int uses;
                }

                private final RowBody step = row -> x.add(row, 1);
                private final %1$s self = this;
                private final float[] sameFloats = floats;
                private float own;
                private float delta;
                private volatile int ticks;

                public %1$s(World world, SystemContext context, Aspect aspect) {
                    super(world, context, aspect);
                }

                @Override
                public void pass(float delta) {
                    this.delta = delta;
                    Table.uses = 0;
                    try {
                        %2$s
                    } finally {
                        log(own + " " + ticks + " " + Table.uses);
                    }
                }

                private static float scale(float value, int times) {
                    return times > 0 ? value * times : value;
                }

                private static float clamp(float value) {
                    return value < 0 ? 0 : value > 20 ? 20 : value;
                }

                private static float wrap(float value) {
                    return value >= 20 ? value - 20 : value < 0 ? value + 20 : value;
                }

                private static <T> T orElse(T value, T otherwise) {
                    return value != null ? value : otherwise;
                }

                private long livingOr(long entity, Row row) {
                    return pos.has(entity) ? entity : row.entity();
                }

                private void recurse(Row row, int depth) {
                    i.add(row, depth);
                    if (depth > 0) recurse(row, depth - 1);
                }

                private synchronized void locked(Row row) {
                    y.add(row, 2);
                }

                %3$s
            }
            """;

    private final SplittableRandom random;
    private final ExpressionWriter expressions;
    private final List<String> helpers = new ArrayList<>();
    private final boolean onlyArithmetic;
    private int names;
    private int statementsLeft;
    private String returning = "return;";
    private boolean inRound;

    BodyWriter(long seed) {
        random = new SplittableRandom(seed);
        onlyArithmetic = random.nextInt(4) == 0;
        int share = onlyArithmetic ? 1 : 1 + random.nextInt(4);
        Set<String> features = Stream.of(FEATURES.split(" "))
                .filter(feature -> random.nextInt(5) < share)
                .collect(Collectors.toSet());
        expressions = new ExpressionWriter(random, features);
        statementsLeft = 3 + random.nextInt(25);
    }

    String write(String className) {
        String loop = expressions.pick(LOOPS);
        returning = loop.contains("forEachWhile") ? "return true;" : "return;";
        expressions.variables.add(new Variable("row", "row"));
        String body = block(4, 12);
        if (random.nextInt(4) == 0) {
            helpers.add(
                    "@Override public void nudge(Row row, float amount) { super.nudge(row, -amount); x.add(row, 1); }");
        }
        return CLASS.formatted(className, loop.replace("BODY", body), String.join("\n", helpers));
    }

    private String block(int depth, int most) {
        int scope = expressions.variables.size();
        StringBuilder code = new StringBuilder("{\n");
        for (int left = 1 + random.nextInt(most); left > 0 && statementsLeft-- > 0; left--) {
            code.append(statement(depth)).append('\n');
        }
        expressions.variables.subList(scope, expressions.variables.size()).clear();
        return code.append('}').toString();
    }

    private String statement(int depth) {
        String pattern = expressions.pick(onlyArithmetic || random.nextInt(8) == 0 ? ARITHMETIC : STATEMENTS);
        String name = "v" + names++;
        if (pattern.startsWith("DECLARE ")) {
            String type = pattern.substring("DECLARE ".length());
            String declaration = type + " " + name + " = " + expressions.fill("$" + type, 4) + ";";
            expressions.variables.add(new Variable(type, name));
            return declaration;
        }
        if (pattern.equals("JUMP")) {
            pattern = inRound ? "if ($boolean) " + (random.nextBoolean() ? "break;" : "continue;") : "count++;";
        }
        String code = expressions.fill(pattern.replace("NAME", name).replace("RETURN", returning), 4);
        StringBuilder whole = new StringBuilder();
        for (String piece : code.split("\\b")) {
            whole.append(
                    switch (piece) {
                        case "BLOCK" -> depth > 0 ? block(depth - 1, 3) : "{}";
                        case "ROUND" -> round(depth);
                        case "HELPER" -> helper(depth);
                        case "INNER" -> innerLoop(depth, name);
                        default -> piece;
                    });
        }
        return whole.toString();
    }

    private String round(int depth) {
        boolean outer = inRound;
        inRound = true;
        String code = depth > 0 ? block(depth - 1, 4) : "{}";
        inRound = outer;
        return code;
    }

    private String helper(int depth) {
        String name = "helper" + names++;
        List<Variable> parameters =
                List.of(new Variable("row", "row"), new Variable("float", "amount"), new Variable("Pos", "given"));
        String code = inOwnMethod(parameters, "return given;", depth);
        helpers.add(List.of("private", "", "public").get(random.nextInt(3)) + " Pos " + name
                + "(Row row, float amount, Pos given) {\n" + code + "\nreturn given;\n}");
        return name;
    }

    /** Its lambda may use the outer rows, but no variable, since those are assigned. */
    private String innerLoop(int depth, String row) {
        List<Variable> rows = new ArrayList<>(expressions.variables);
        rows.removeIf(variable -> !variable.type().equals("row"));
        rows.add(new Variable("row", row));
        return row + " -> " + inOwnMethod(rows, "return;", depth);
    }

    private String inOwnMethod(List<Variable> visible, String returnStatement, int depth) {
        List<Variable> outerVariables = List.copyOf(expressions.variables);
        String outerReturn = returning;
        boolean outerRound = inRound;
        expressions.variables.clear();
        expressions.variables.addAll(visible);
        returning = returnStatement;
        inRound = false;
        String code = depth > 0 ? block(depth - 1, 4) : "{}";
        expressions.variables.clear();
        expressions.variables.addAll(outerVariables);
        returning = outerReturn;
        inRound = outerRound;
        return code;
    }
}
