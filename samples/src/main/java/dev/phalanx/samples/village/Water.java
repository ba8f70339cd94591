package dev.phalanx.samples.village;

import dev.phalanx.render.view.Mesh;
import dev.phalanx.render.view.Shader;

/** The river and the pond, as one mesh whose shader makes ripples, glints and foam. */
final class Water {
    /** The strip of the map that has water. The shader runs for each of the mesh's pixels, so it is no wider. */
    static final int LEFT = 16 * Terrain.TILE;

    static final int WIDTH = 12 * Terrain.TILE;

    /** The picture's red is the depth, and its alpha tells water from land. */
    static final Mesh MESH = Mesh.of("depths", Shader.ofSource("""
            void main() {
                vec4 bed = image(vUV);
                if (bed.a == 0) {
                    discard;
                }
                vec2 at = floor(vUV * uFrameSize);
                float swell = sin(at.y * 0.45 - uTime * 2.4 + 1.8 * sin(at.x * 0.17 + uTime * 0.9))
                        + sin(at.x * 0.23 + at.y * 0.13 - uTime * 1.3);
                float depth = floor(bed.r * 4 + swell * 0.35) / 4;
                vec3 color = mix(vec3(0.33, 0.68, 0.78), vec3(0.15, 0.38, 0.66), depth);
                float foam = step(bed.r, 0.1 + 0.06 * sin(uTime * 2 + at.y * 0.12 + at.x * 0.1));
                float glint = 0.5 * step(1.78, swell);
                fragColor = vec4(mix(color, vec3(0.88, 0.96, 1), max(foam, glint)), 1);
            }
            """));

    private Water() {}
}
