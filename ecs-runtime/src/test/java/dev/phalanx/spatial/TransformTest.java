package dev.phalanx.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TransformTest {
    private final Transform start = new Transform(1, 2, 3, 4, 5);

    @Test
    void eachCopyChangesOnlyWhatItNames() {
        assertThat(start.withX(9)).isEqualTo(new Transform(9, 2, 3, 4, 5));
        assertThat(start.withY(9)).isEqualTo(new Transform(1, 9, 3, 4, 5));
        assertThat(start.movedBy(10, 20)).isEqualTo(new Transform(11, 22, 3, 4, 5));
        assertThat(start.rotatedBy(0.5f)).isEqualTo(new Transform(1, 2, 3.5f, 4, 5));
        assertThat(start.scaledBy(2)).isEqualTo(new Transform(1, 2, 3, 8, 10));
    }
}
