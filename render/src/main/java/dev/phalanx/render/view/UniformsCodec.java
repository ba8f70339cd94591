package dev.phalanx.render.view;

import dev.phalanx.ecs.Codec;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * Stores each uniform as its name and its numbers, in hexadecimal: JDKs differ in how they print decimals. A sampler is
 * its name, an equals sign and its path.
 */
final class UniformsCodec implements Codec<Uniforms, String[]> {
    @Override
    public Class<String[]> storedType() {
        return String[].class;
    }

    @Override
    public String[] encode(Uniforms uniforms) {
        String[] lines = new String[uniforms.names.length];
        Arrays.setAll(lines, i -> {
            StringJoiner line = new StringJoiner(" ").add(uniforms.names[i]);
            for (float number : uniforms.values[i]) {
                line.add(Float.toHexString(number));
            }
            return line.toString();
        });
        return Stream.concat(
                        Arrays.stream(lines),
                        uniforms.textures.entrySet().stream().map(entry -> entry.getKey() + "=" + entry.getValue()))
                .toArray(String[]::new);
    }

    @Override
    public Uniforms decode(String[] lines) {
        Uniforms uniforms = Uniforms.NONE;
        for (String line : lines) {
            int equals = line.indexOf('=');
            if (equals >= 0) {
                uniforms = uniforms.withTexture(line.substring(0, equals), line.substring(equals + 1));
                continue;
            }
            String[] words = line.split(" ", -1);
            float[] numbers = new float[words.length - 1];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = Float.parseFloat(words[i + 1]);
            }
            uniforms = uniforms.with(words[0], numbers);
        }
        return uniforms;
    }
}
