package dev.phalanx.samples.village;

/** The chests in the house, in the reading order of its map. */
enum Chest {
    RED("red", 0xC8483CFF),
    GREEN("green", 0x4C9A50FF),
    BLUE("blue", 0x4870C8FF);

    final String text;
    final int color;

    Chest(String colorName, int color) {
        text = colorName + " chest";
        this.color = color;
    }
}
