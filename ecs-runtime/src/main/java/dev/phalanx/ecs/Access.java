package dev.phalanx.ecs;

/** Whether the holder of a mapper or query may change the world's structure. */
final class Access {
    private boolean structural;

    Access(boolean structural) {
        this.structural = structural;
    }

    void allowStructural() {
        structural = true;
    }

    void requireStructural(String deed) {
        if (!structural) {
            throw refusal(deed);
        }
    }

    boolean isStructural() {
        return structural;
    }

    static IllegalStateException refusal(String deed) {
        return new IllegalStateException(
                "this system " + deed + ", which changes the world's structure; declare that by"
                        + " calling context.world() when the system is built");
    }
}
