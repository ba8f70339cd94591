package dev.phalanx.input;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Random;

/** Files that earlier versions wrote, and ways to damage them. */
final class Fixtures {
    private Fixtures() {}

    static Path path(String name) {
        return Path.of("src", "test", "resources", "dev", "phalanx", "input", name);
    }

    /** Leaves what this version writes in {@code target}, to become the fixture of a new format. */
    static void offer(Path written, String name) throws IOException {
        Files.copy(written, Path.of("target", name), StandardCopyOption.REPLACE_EXISTING);
    }

    /** A few bytes changed, put in or taken out, half of them from those that mean something. */
    static byte[] mangle(byte[] clean, Random random, String meaningful) {
        StringBuilder bytes = new StringBuilder(new String(clean, StandardCharsets.ISO_8859_1));
        for (int edits = 1 + random.nextInt(3); edits > 0 && bytes.length() > 0; edits--) {
            int at = random.nextInt(bytes.length());
            char value = random.nextBoolean()
                    ? meaningful.charAt(random.nextInt(meaningful.length()))
                    : (char) random.nextInt(256);
            switch (random.nextInt(8)) {
                case 0 -> bytes.insert(at, value);
                case 1 -> bytes.delete(at, at + 1 + random.nextInt(12));
                case 2 -> bytes.insert(at, bytes.substring(at, Math.min(bytes.length(), at + random.nextInt(40))));
                default -> bytes.setCharAt(at, value);
            }
        }
        return bytes.toString().getBytes(StandardCharsets.ISO_8859_1);
    }
}
