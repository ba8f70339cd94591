package dev.phalanx.samples.village;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** Finds the demo's way, by a breadth-first search over a fine grid. */
final class Route {
    private static final int CELL = 4;
    private static final List<Cell> STEPS = List.of(
            new Cell(1, 0),
            new Cell(-1, 0),
            new Cell(0, 1),
            new Cell(0, -1),
            new Cell(1, 1),
            new Cell(-1, 1),
            new Cell(1, -1),
            new Cell(-1, -1));

    private record Cell(int column, int row) {
        Vector2f point() {
            return new Vector2f(column * CELL, row * CELL);
        }
    }

    private Route() {}

    /** The points that lead to the goal, or as near to it as anyone can walk. */
    static Deque<Vector2f> find(Terrain terrain, Vector2fc from, Vector2fc goal) {
        Cell start = new Cell(Math.round(from.x() / CELL), Math.round(from.y() / CELL));
        Map<Cell, Cell> cameFrom = new HashMap<>(Map.of(start, start));
        Queue<Cell> open = new ArrayDeque<>(List.of(start));
        Cell best = start;
        while (!open.isEmpty() && best.point().distance(goal) > CELL) {
            Cell cell = open.remove();
            best = cell.point().distance(goal) < best.point().distance(goal) ? cell : best;
            for (Cell step : STEPS) {
                Cell next = new Cell(cell.column + step.column, cell.row + step.row);
                if (!cameFrom.containsKey(next) && hasRoom(terrain, next.point())) {
                    cameFrom.put(next, cell);
                    open.add(next);
                }
            }
        }
        Deque<Vector2f> points = new ArrayDeque<>();
        for (Cell cell = best; !cell.equals(start); cell = cameFrom.getOrDefault(cell, start)) {
            points.push(cell.point());
        }
        return points;
    }

    /** Keeps clear of corners, since the demo cuts them. */
    private static boolean hasRoom(Terrain terrain, Vector2fc at) {
        return terrain.isFree(at.x() - 3, at.y() - 3)
                && terrain.isFree(at.x() + 3, at.y() - 3)
                && terrain.isFree(at.x() - 3, at.y() + 3)
                && terrain.isFree(at.x() + 3, at.y() + 3);
    }
}
