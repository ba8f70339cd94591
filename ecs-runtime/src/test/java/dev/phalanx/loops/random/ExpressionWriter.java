package dev.phalanx.loops.random;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fills in patterns of Java at random. {@code $float} stands for an expression of that type, {@code $row} for a row
 * and {@code $@float} for a variable. A pattern that starts with a feature's name and a colon needs that feature.
 */
final class ExpressionWriter {
    record Variable(String type, String name) {}

    private static final Pattern HOLE = Pattern.compile("\\$(@?)(\\w+)");
    private static final Pattern FEATURES = Pattern.compile("^([A-Z ]+): ");

    /** For each type, the first two patterns end the recursion. */
    private static final Map<String, String> PATTERNS = Map.ofEntries(
            Map.entry("float", """
                    x.get($row) | 1.5f | y.get($row) | delta | sum | sizeX.get($row) | -0f | ARRAYS: floats[$int & 3]
                    | ($float + $float) | ($float * 0.5f) | ($float - $float) | ($float / 3) | (-($float))
                    | Math.abs($float) | Math.min($float, $float) | (float) $int | (float) $double
                    | ($boolean ? $float : $float) | RECORDS: $Pos.x() | RECORDS: $Pos.y() | JOML: $Vector2f.x
                    | JOML: $Vector2f.length() | JOML: $Box.pivot().y() | FIELDS: either.get($row)
                    | IDS: x.get($id) | CALLS: world.random().nextFloat() | HELPERS: scale($float, $int)
                    | (x.get($row) < 0 ? 0 : x.get($row) > 9 ? 9 : x.get($row))
                    | FIELDS: (z.get($row) ? x : y).get($row) | STATICS: Table.VALUES[$int & 1]"""),
            Map.entry("int", """
                    i.get($row) | 3 | b.get($row) | s.get($row) | c.get($row) | count | 13 | 100000
                    | ($int + $int) | ($int * $int) | ($int % 7) | ($int >> 2) | ($int ^ $int) | (int) $long
                    | (int) $float | ($boolean ? $int : $int) | $Mode.ordinal() | THROWS: ($int / ($int & 15))
                    | OPTIONAL: (shield.has($row) ? points.get($row) : 0) | OPTIONAL THROWS: points.get($row)
                    | OPTIONAL THROWS: $Shield.points() | RECORDS: $All.i() | RECORDS: odd.get($row).n()
                    | OBJECTS: $Cell.value | IDS: i.get($id) | CALLS: $String.length() | CALLS: few.count()
                    | THROWS: Math.floorMod($int, $int & 31) | THROWS: (new int[3])[$int & 3]
                    | (switch ($int & 3) { case 0 -> $int; case 1, 2 -> $int; default -> $int; })"""),
            Map.entry("long", "l.get($row) | 7L | $row.entity() | ($long + $int) | ($long * 31) | ($long >>> 3)"),
            Map.entry("double", "d.get($row) | 0.25 | ($double + $float) | Math.sqrt($double) | ($double * $long)"),
            Map.entry("boolean", """
                    z.get($row) | (i.get($row) % 3 == 0) | ($float < $float) | ($int > $int) | (($int & 1) == 0)
                    | ($long != $long) | ($double >= $double) | !$boolean | ($boolean && $boolean)
                    | ARRAYS: flags[$int & 3] | ($boolean || $boolean) | ($Mode == $Mode)
                    | $row.stillMatches() | lit.has($row)
                    | OPTIONAL: shield.has($row) | OPTIONAL: ($Shield != null) | OPTIONAL: cell.has($row)
                    | OPTIONAL: ((Object) $Shield instanceof Shield) | RECORDS IDENTITY: ($Pos == $Pos)
                    | RECORDS CALLS: $Pos.equals($Pos) | OBJECTS IDENTITY: ($Cell == $Cell) | IDS: pos.has($anyId)
                    | IDS: world.isAlive($anyId) | IDS: world.has($anyId, Shield.class) | IDS: lit.has($anyId)
                    | x.setIfChanged($row, $float) | i.setIfChanged($row, $int) | d.setIfChanged($row, $double)
                    | ($@float > 9) | (x.get($row) < 0 || x.get($row) > 9) | (x.get($row) <= 9)
                    | l.setIfChanged($row, $long) | CALLS: name.setIfChanged($row, $String)"""),
            Map.entry("edge", "x.get($row) | y.get($row) | $float | ($rare ? $special : $float) | (0f / $int)"),
            Map.entry("special", "-0f | Float.NaN | 0f | 20f | (1 / 0f) | (-1 / 0f) | -Float.MIN_VALUE | 19.999998f"),
            Map.entry("bound", "0 | 20 | 0 | 20 | -0f | -5 | (1 / 0f) | delta"),
            Map.entry("order", "< | > | <= | >= | == | !="),
            Map.entry("rare", "(i.get($row) % 11 == 0) | ($row.entity() % 17 == 3) | (($int & 15) == 5)"),
            Map.entry("Mode", "mode.get($row) | Mode.CHASE | Mode.FLEE | RECORDS: $All.mode()"),
            Map.entry("String", "name.get($row) | \"a\" | CALLS: (\"n\" + $int) | RECORDS: $All.name()"),
            Map.entry("id", "$row.entity() | $row.entity() | livingOr(target.get($row), $row) | THROWS: $anyId"),
            Map.entry("anyId", "target.get($row) | $row.entity() | ($row.entity() + 1) | ($row.entity() + 70) | $long"),
            Map.entry("Pos", """
                    pos.get($row) | Pos.ORIGIN | new Pos($float, $float) | $Pos.moved($float, $float) | pos.find($row)
                    | $Pos.clamped($float) | ($boolean ? $Pos : $Pos) | $Box.corner() | FIELDS: somePos.get($row)
                    | IDS: pos.get($id) | IDS: world.get($id, Pos.class) | IDS THROWS: pos.find($anyId)
                    | IDS: orElse(world.find($anyId, Pos.class), $Pos) | THROWS FIELDS: lastPos
                    | OBJECTS THROWS: $Cell.at | THROWS: ($rare ? (Pos) null : $Pos) | Objects.requireNonNull($Pos)
                    | THROWS: ((Pos) ($rare ? $All : (Object) $Pos))"""),
            Map.entry("All", "all.get($row) | all.find($row) | $All.withI($int) | IDS: all.get($id)"),
            Map.entry("Shield", """
                    shield.find($row) | new Shield(4) | new Shield($int & 7) | THROWS: new Shield($int & 15)
                    | THROWS: shield.get($row) | ($boolean ? $Shield : (Shield) null) | IDS: shield.find($anyId)"""),
            Map.entry("Box", """
                    box.get($row) | box.find($row) | new Box($Pos, $Vector2f, $Vector2f) | IDS: box.get($id)
                    | ($boolean ? $Box : $Box) | THROWS: new Box($Pos, $Vector2f, $rare ? null : $Vector2f)"""),
            Map.entry("Vector2f", """
                    new Vector2f(1, 2) | box.get($row).size() | new Vector2f($float, $float) | $Box.size()
                    | $Vector2f.add($Vector2f) | $Vector2f.mul($float) | new Vector2f($Box.pivot())
                    | ($boolean ? $Vector2f : $Vector2f) | $Vector2f.normalize()"""),
            Map.entry("Cell", """
                    new Cell(1) | new Cell(i.get($row)) | $Cell.plus($int) | ($boolean ? $Cell : $Cell)
                    | OPTIONAL: orElse(cell.find($row), $Cell) | OPTIONAL THROWS: cell.get($row)"""));

    final SplittableRandom random;
    final List<Variable> variables = new ArrayList<>();

    private final Set<String> features;

    ExpressionWriter(SplittableRandom random, Set<String> features) {
        this.random = random;
        this.features = features;
    }

    static List<String> alternatives(String patterns) {
        return List.of(patterns.strip().split("\\s+\\| "));
    }

    /** One of the patterns whose features and variables there are, without its features. */
    String pick(List<String> patterns) {
        while (true) {
            String pattern = patterns.get(random.nextInt(patterns.size()));
            Matcher needs = FEATURES.matcher(pattern);
            boolean allowed =
                    !needs.find() || features.containsAll(List.of(needs.group(1).split(" ")));
            if (allowed
                    && HOLE.matcher(pattern)
                            .results()
                            .allMatch(hole -> hole.group(1).isEmpty()
                                    || !named(hole.group(2)).isEmpty())) {
                return needs.replaceFirst("");
            }
        }
    }

    String fill(String pattern, int depth) {
        return HOLE.matcher(pattern).replaceAll(hole -> {
            List<String> names = named(hole.group(2));
            boolean variable = !hole.group(1).isEmpty() || hole.group(2).equals("row") || random.nextInt(3) == 0;
            return variable && !names.isEmpty()
                    ? names.get(random.nextInt(names.size()))
                    : expression(hole.group(2), depth - 1);
        });
    }

    private String expression(String type, int depth) {
        List<String> patterns = alternatives(PATTERNS.get(type));
        return fill(pick(depth <= 0 || random.nextInt(4) == 0 ? patterns.subList(0, 2) : patterns), depth);
    }

    private List<String> named(String type) {
        return variables.stream()
                .filter(variable -> variable.type().equals(type))
                .map(Variable::name)
                .toList();
    }
}
