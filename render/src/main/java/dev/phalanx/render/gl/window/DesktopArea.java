package dev.phalanx.render.gl.window;

/** A rectangle on the desktop, in window units. */
record DesktopArea(int x, int y, int width, int height) {
    DesktopArea inset(int left, int top, int right, int bottom) {
        return new DesktopArea(
                x + left, y + top, Math.max(1, width - left - right), Math.max(1, height - top - bottom));
    }

    DesktopArea centredIn(DesktopArea room) {
        return new DesktopArea(room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height);
    }

    /** This corner with another size, shrunk in proportion and then moved as far as it takes to lie in the room. */
    DesktopArea resizedWithin(DesktopArea room, double newWidth, double newHeight) {
        double factor = Math.min(1, Math.min(room.width / newWidth, room.height / newHeight));
        int fitWidth = (int) Math.max(1, Math.round(newWidth * factor));
        int fitHeight = (int) Math.max(1, Math.round(newHeight * factor));
        return new DesktopArea(
                Math.max(room.x, Math.min(x, room.x + room.width - fitWidth)),
                Math.max(room.y, Math.min(y, room.y + room.height - fitHeight)),
                fitWidth,
                fitHeight);
    }

    long overlapWith(DesktopArea other) {
        int across = Math.min(x + width, other.x + other.width) - Math.max(x, other.x);
        int down = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
        return (long) Math.max(0, across) * Math.max(0, down);
    }
}
