package dev.phalanx.loops.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.LoopCompilation;
import dev.phalanx.ecs.LoopStatus;
import dev.phalanx.testing.Javac;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random loop bodies, compiled by javac, give the same checksums, watch sets, exceptions and stack traces on the
 * general path and as compiled loops. {@code -Dphalanx.bodies=100000} runs that many, from {@code -Dphalanx.seed} on.
 */
class RandomBodiesTest {
    private static final int BODIES = Integer.getInteger("phalanx.bodies", 400);
    private static final int BATCH = Math.min(BODIES, 200);

    static LongStream firstSeeds() {
        return LongStream.range(0, BODIES / BATCH).map(batch -> Long.getLong("phalanx.seed", 0) + batch * BATCH);
    }

    @ParameterizedTest
    @MethodSource("firstSeeds")
    void bothPathsAgree(long firstSeed, @TempDir Path folder) throws Exception {
        Map<String, String> sources = new LinkedHashMap<>();
        for (long seed = firstSeed; seed < firstSeed + BATCH; seed++) {
            sources.put("Body" + seed + ".java", new BodyWriter(seed).write("Body" + seed));
        }
        // The JVM words a NullPointerException differently without the names of variables.
        Path classes = Javac.compile(folder, sources, firstSeed / BATCH % 2 == 0 ? "-g" : "-g:source,lines");

        List<LoopStatus> loops = new ArrayList<>();
        try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, Scenario.class.getClassLoader())) {
            for (long seed = firstSeed; seed < firstSeed + BATCH; seed++) {
                Class<?> type = loader.loadClass("game.Body" + seed);
                Trial compiled = new Trial(type, seed, LoopCompilation.ALWAYS);
                Trial general = new Trial(type, seed, LoopCompilation.NEVER);
                String source = sources.get("Body" + seed + ".java");
                requireSame(compiled.record, general.record, source);
                // This world finds the loops ready, and shares its rows between them and the general path.
                requireSame(new Trial(type, seed, LoopCompilation.HOT).record, general.record, source);
                assertThat(compiled.loops)
                        .as(source)
                        .noneMatch(loop -> loop.reason().contains("failed"));
                loops.addAll(compiled.loops);
            }
        }
        List<LoopStatus> left =
                loops.stream().filter(loop -> !loop.isCompiled()).toList();
        assertThat(left).as("of %d loops", loops.size()).hasSizeLessThanOrEqualTo(loops.size() / 20);
    }

    private static void requireSame(List<String> compiled, List<String> general, String source) {
        for (int i = 0; i < Math.min(compiled.size(), general.size()); i++) {
            if (!compiled.get(i).equals(general.get(i))) {
                assertThat(compiled.get(i)).as("entry %d of%n%s", i, source).isEqualTo(general.get(i));
            }
        }
        assertThat(compiled).as(source).hasSameSizeAs(general);
    }
}
