package dev.phalanx.ecs;

/**
 * One way in which two snapshots differ.
 *
 * @param entity {@link Entity#NONE} for a resource, the step count, the random generator or the future ids
 * @param field such as {@code Health.points}, {@code Frozen}, {@code tag "boss"}, {@code parent} or {@code alive}
 * @param first the value in the first snapshot, for people to read
 * @param second the value in the second
 */
public record Difference(long entity, String field, String first, String second) {
    @Override
    public String toString() {
        return field + (entity == Entity.NONE ? "" : " of " + Entity.toString(entity)) + ": " + first + " against "
                + second;
    }
}
