package dev.phalanx.scene;

import dev.phalanx.ecs.Phase;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a callback sees of local objects must not depend on whether its frame has a fixed step. */
class LocalObjectsTest extends SceneFixture {
    private static final String ALL = "[1, 1, 1, 1]";
    private static final String NONE = "[0, 0, 0, 0]";

    private final GameObject menu = scene.object(world.spawnLocal());

    @BeforeEach
    void addAButton() {
        scene.builder().withParent(menu).withName("button").withTag("button").build();
    }

    @ParameterizedTest
    @ValueSource(floats = {FRAME / 8, FRAME})
    void whatComesFromOutsideAStepSeesThem(float frame) {
        menu.addBehaviour(looker());
        scene.addGlobalBehaviour(looker().doOnInit(self -> scene.addGlobalBehaviour(looker())));
        handle(Ping.class, message -> look());
        world.send(new Ping());

        world.update(frame);
        world.update(frame);

        expect(ALL, ALL, ALL, ALL);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatAStepCausesDoesNotUnlessItsOwnerIsLocal(boolean local) {
        handle(Ping.class, message -> look());
        world.addSystem(Phase.FIXED, context -> {
            context.world();
            return delta -> {
                if (log.isEmpty()) {
                    (local ? menu : scene.stage()).addBehaviour(looker());
                    world.send(new Ping());
                }
                look();
            };
        });

        update();

        expect(NONE, local ? ALL : NONE, NONE, NONE);
    }

    private FuncBehaviour looker() {
        return new FuncBehaviour("looker").doOnInit(self -> look());
    }

    private void look() {
        log.add(List.of(
                        menu.children().size(),
                        scene.stage().children().size(),
                        scene.findAllByName("button").size(),
                        scene.findAllByTag("button").size())
                .toString());
    }
}
