package dev.phalanx.samples.village;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Shader;
import dev.phalanx.samples.village.Quest.State;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.GameObject;
import dev.phalanx.spatial.Transform;
import java.nio.FloatBuffer;
import org.joml.Vector2f;

/** Feeds the night filter with the hour and the lights. Its owner is the camera. */
final class Night extends Behaviour {
    private static final int MOST_LIGHTS = 10;
    private static final Shader SHADER = Shader.ofSource("""
            uniform float uDark;
            uniform vec4 uView; // the world's x and y at the top left, and the width and height
            uniform vec3 uLights[%d]; // x, y and radius
            uniform int uLightCount;

            void main() {
                vec2 here = floor(uView.xy + vUV * uView.zw);
                float light = 0;
                for (int i = 0; i < uLightCount; i++) {
                    float away = length((here - uLights[i].xy) * vec2(1, 1.25));
                    light += max(0, 1 - away / uLights[i].z);
                }
                // Bands with dithered edges suit the pixel art.
                light = min(1, floor(light * 9 + 0.5 * mod(here.x + here.y, 2)) / 6);

                vec3 day = image(vUV).rgb;
                vec3 moonlit = mix(day, vec3(dot(day, vec3(0.3, 0.6, 0.1))), 0.45) * vec3(0.2, 0.26, 0.52);
                vec3 lamplit = day * vec3(1.12, 0.96, 0.72);
                fragColor = vec4(mix(day, mix(moonlit, lamplit, light), uDark), 1);
            }
            """.formatted(MOST_LIGHTS));

    private final Renderer renderer;
    private final FilterEffect filter;
    private final Quest quest;
    private float dark;

    Night(Renderer renderer, FilterEffect filter, Quest quest) {
        this.renderer = renderer;
        this.filter = filter;
        this.quest = quest;
        dark = darkOfTheHour();
    }

    static FilterEffect filter() {
        return FilterEffect.of(SHADER);
    }

    @Override
    protected void onUpdate(float delta) {
        dark += (darkOfTheHour() - dark) * Math.min(1, 2 * delta);
        Vector2f corner = owner().position().sub(Village.WIDTH / 2f, Village.HEIGHT / 2f);
        FloatBuffer lights = lightsInSight();
        filter.setUniform("uDark", dark)
                .setUniform("uView", corner.x, corner.y, Village.WIDTH, Village.HEIGHT)
                .setUniform("uLights", lights.array())
                .setUniform("uLightCount", lights.position() / 3f);
    }

    /** The bell brings the sun. */
    private float darkOfTheHour() {
        boolean dawn = quest.state() == State.RINGING || quest.state() == State.WON;
        return dawn ? 0 : 0.35f + 0.65f * (float) Math.sqrt(quest.lateness());
    }

    /** At midnight all go out. */
    private FloatBuffer lightsInSight() {
        FloatBuffer numbers = FloatBuffer.allocate(3 * MOST_LIGHTS);
        for (GameObject lamp : scene().query(Aspect.all(Light.class))) {
            Transform at = renderer.drawnTransform(lamp.id());
            float radius = lamp.get(Light.class).radius();
            Vector2f away = owner().position().sub(at.x(), at.y()).absolute();
            boolean inSight = away.x < Village.WIDTH / 2f + radius && away.y < Village.HEIGHT / 2f + radius;
            if (inSight && quest.state() != State.LOST && numbers.hasRemaining()) {
                numbers.put(at.x()).put(at.y() - 4).put(radius);
            }
        }
        return numbers;
    }
}
