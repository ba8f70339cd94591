package dev.phalanx.samples.survivors;

/** What a new level can bring. Each may be taken any number of times. */
enum Upgrade {
    BLADES("Moon blades", "two more circle you"),
    BOLTS("Star bolts", "two more in each volley"),
    FLARE("Wildfire", "a wider flare, and sooner"),
    POWER("Whetstone", "all weapons cut deeper"),
    BOOTS("Swift boots", "run faster, draw gems from afar"),
    HEART("Warm heart", "heal, and go on healing");

    final String title;
    final String effect;

    Upgrade(String title, String effect) {
        this.title = title;
        this.effect = effect;
    }
}
