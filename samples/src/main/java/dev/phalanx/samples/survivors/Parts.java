package dev.phalanx.samples.survivors;

/** The simulation's components. Distances are in pixels and times in seconds. */
final class Parts {
    /** The player. Gems count towards the next upgrade. */
    record Hero(float health, float survived, int kills, int gems) {}

    /** The time until each of the hero's weapons is ready. */
    record Cooldowns(float bolts, float flare) {}

    /** Its bite takes that much health a second. */
    record Enemy(float health, float speed, float bite) {}

    record Velocity(float x, float y) {}

    /** Takes that much health a second from each enemy within the radius. */
    record Harm(float radius, float damage) {}

    /** The entity is destroyed when no time is left. */
    record Fleeting(float left) {}

    /** Marks what circles the hero. */
    record Blade() {}

    /** Marks a ring of fire, which grows. */
    record Flare() {}

    record Gem() {}

    record Ground() {}

    private Parts() {}
}
