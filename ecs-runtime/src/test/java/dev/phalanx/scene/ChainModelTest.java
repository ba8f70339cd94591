package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.scene.PlainScript.Frame;
import dev.phalanx.scene.PlainScript.Kind;
import dev.phalanx.scene.PlainScript.Step;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Seeded scripts, on uneven frames and with spells of detachment, against a plain interpreter. */
class ChainModelTest extends ScriptFixture {
    private static final int UPDATES = 60;

    private Random random;
    private int update;
    private int questions;

    @Test
    void everyScriptRunsAsThePlainInterpreterSays() {
        int lines = 0;
        int seeds = Integer.getInteger("phalanx.seeds", 1000);
        for (int seed = 0; seed < seeds; seed++) {
            random = new Random(seed * 7919L);
            List<Step> script = grow(0, 14);
            List<Frame> frames = Stream.generate(() -> new Frame(random.nextInt(5), random.nextInt(8)))
                    .limit(UPDATES)
                    .toList();
            int abortAt = 1 + random.nextInt(2 * UPDATES);
            PlainScript model = new PlainScript(frames, abortAt);
            model.play(script);

            Chain chain = write(script).call(self -> note("done")).abortIf(() -> update == abortAt);
            // The second life must owe nothing to the first.
            for (int life = 0; life < 2; life++) {
                play(chain, frames);
                assertThat(log).as("seed %d, life %d", seed, life).isEqualTo(model.log);
                chain.finish();
                assertThat(hero.behaviours()).as("seed %d", seed).isEmpty();
            }
            lines += model.log.size();
        }
        assertThat(lines).isGreaterThan(10 * seeds);
    }

    private void play(Chain chain, List<Frame> frames) {
        log.clear();
        update = 0;
        questions = 0;
        chain.runOn(hero);
        for (update = 1; update < UPDATES; update++) {
            if (random.nextInt(10) == 0) {
                hero.detach();
                scene.send(new Hit(100));
                world.update(FRAME);
                hero.attach();
            }
            scene.send(new Hit(frames.get(update).message()));
            world.update(frames.get(update).sixteenths() / 16f);
        }
    }

    private List<Step> grow(int depth, int most) {
        return Stream.generate(() -> step(depth))
                .limit(random.nextInt(most + 1))
                .toList();
    }

    private Step step(int depth) {
        // Endless blocks are rare, since nothing after them runs.
        Kind last = depth == 3 ? Kind.FIRST : random.nextInt(4) == 0 ? Kind.INTERVAL : Kind.IF;
        Kind kind = Kind.values()[Math.max(0, random.nextInt(last.ordinal() + 4) - 3)];
        boolean block = kind.compareTo(Kind.REPEAT) >= 0;
        return new Step(
                random.nextInt(1000),
                kind,
                random.nextInt(6),
                block ? grow(depth + 1, 4) : List.of(),
                kind == Kind.IF ? grow(depth + 1, 2) : List.of());
    }

    private Chain write(List<Step> steps) {
        Chain chain = new Chain();
        for (int i = steps.size() - 1; i >= 0; i--) {
            chain.prepend(write(steps.get(i)));
        }
        return chain;
    }

    private Chain write(Step step) {
        Chain chain = new Chain();
        Chain body = write(step.body());
        Supplier<Behaviour> one = () -> timer(step, step.number());
        Supplier<Behaviour> two = () -> timer(step, step.id() % 5);
        return switch (step.kind()) {
            case SAY -> chain.call(self -> note("say" + step.id()));
            case TIME -> chain.waitTime(() -> (step.number() + ask()) / 16f);
            case FRAMES -> chain.waitFrames(step.number() % 3);
            case UNTIL -> chain.waitUntil(() -> ask() == 0);
            case MESSAGE -> chain.waitForMessage(Hit.class, hit -> hit.payload().damage() >= step.number());
            case ALL -> chain.waitFor(one, two);
            case FIRST -> chain.waitForFirst(one, two);
            case REPEAT -> chain.beginRepeat(this::ask).append(body).endRepeat();
            case WHILE -> chain.beginWhile(() -> ask() != 0).append(body).endWhile();
            case IF -> {
                chain.beginIf(() -> ask() != 0).append(body);
                yield (step.otherwise().isEmpty() ? chain : chain.orElse().append(write(step.otherwise()))).endIf();
            }
            case FOREVER -> chain.beginForever().append(body).waitFrames(1).endRepeat();
            case INTERVAL ->
                chain.beginInterval((step.number() + 1) / 16f).append(body).endInterval();
        };
    }

    private Behaviour timer(Step step, int sixteenths) {
        return new FuncBehaviour(step.id() + "/" + sixteenths)
                .duration(sixteenths / 16f)
                .doOnInit(self -> note("+" + self.name()))
                .doOnFinish(self -> note("-" + self.name()));
    }

    private int ask() {
        return PlainScript.answer(++questions);
    }

    private void note(String line) {
        log.add(update + ":" + line);
    }
}
