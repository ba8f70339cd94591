package dev.phalanx.input;

/** Where the pointer is, and how far it and the wheel have moved. */
final class Motion {
    float x;
    float y;
    float deltaX;
    float deltaY;
    float wheel;

    void add(Motion later) {
        x = later.x;
        y = later.y;
        deltaX += later.deltaX;
        deltaY += later.deltaY;
        wheel += later.wheel;
    }

    void clearSums() {
        deltaX = 0;
        deltaY = 0;
        wheel = 0;
    }
}
