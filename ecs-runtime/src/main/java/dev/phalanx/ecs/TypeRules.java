package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.type.Composition;
import dev.phalanx.ecs.internal.value.TypePolicy;
import dev.phalanx.ecs.internal.value.ValueCopier;
import dev.phalanx.ecs.internal.value.ValueTypes;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a world's builder and the annotations say about types, for add-ons that store values. Any thread may ask. */
public final class TypeRules {
    final ValueTypes values = new ValueTypes(new Internal());

    private final Set<Class<?>> transients;
    private final Set<Class<?>> outsideChecksums;
    private final Set<Class<?>> shared;
    private final Map<Class<?>, Codec<?, ?>> codecs;
    private final Map<Class<?>, UnaryOperator<Object>> copiers;
    private final Map<Class<?>, Treatment> treatments = new ConcurrentHashMap<>();

    private record Treatment(
            boolean isTransient,
            boolean isChecksummed,
            boolean isShared,
            @Nullable Coding coding,
            TypePolicy.@Nullable Coder coder,
            @Nullable UnaryOperator<Object> copier) {}

    /**
     * A codec and the type that it was given for. The codec checks what the user's functions give back.
     *
     * @param type the class that was asked about, or a supertype
     */
    public record Coding(Class<?> type, Codec<Object, Object> codec) {}

    TypeRules(WorldSettings settings) {
        ShrinkerCheck.requireKeepRules();
        transients = Set.copyOf(settings.transients);
        outsideChecksums = Set.copyOf(settings.outsideChecksums);
        shared = Set.copyOf(settings.shared);
        codecs = Map.copyOf(settings.codecs);
        copiers = Map.copyOf(settings.copiers);
    }

    /** Whether the values of a class are in no save. */
    public boolean isTransient(Class<?> type) {
        return treatmentOf(type).isTransient();
    }

    /** The codec of a class or else of its nearest supertype that has one, or null. */
    public @Nullable Coding codingOf(Class<?> type) {
        return treatmentOf(type).coding();
    }

    /** Whether nothing in a value can change, apart from what has been declared {@link Shared}. */
    public boolean isImmutable(@Nullable Object value) {
        return values.isImmutable(value);
    }

    /**
     * A value that shares nothing mutable with this one, which may be the same if it is immutable.
     *
     * @throws IllegalStateException if it holds an object that has no copier or codec and is not {@link Shared}
     */
    @SuppressWarnings("unchecked") // a copy has the types of its original
    public <T> T copyOf(T value) {
        return isImmutable(value) ? value : (T) newCopier().copy(value, "");
    }

    /** Like {@link #copyOf}, but returns null if the value cannot be copied. */
    @SuppressWarnings("unchecked") // a copy has the types of its original
    public <T> @Nullable T findCopy(T value) {
        return isImmutable(value) ? value : (T) newCopier().findCopy(value);
    }

    private ValueCopier newCopier() {
        return new ValueCopier(values, ValueCopier.Uncopyable.REFUSED, "copy");
    }

    private Treatment treatmentOf(Class<?> type) {
        Treatment known = treatments.get(type);
        if (known == null) {
            known = workOut(type);
            treatments.put(type, known);
        }
        return known;
    }

    private Treatment workOut(Class<?> type) {
        List<Class<?>> lineage = lineageOf(type);
        boolean isTransient = lineage.stream()
                .anyMatch(each -> transients.contains(each) || each.isAnnotationPresent(Transient.class));
        boolean outside = lineage.stream()
                .anyMatch(each -> outsideChecksums.contains(each) || each.isAnnotationPresent(OutsideChecksum.class));
        Coding coding = lineage.stream()
                .filter(each -> codecs.containsKey(each) || each.isAnnotationPresent(CodedBy.class))
                .findFirst()
                .map(this::ownCoding)
                .orElse(null);
        Codec<Object, Object> codec = coding == null ? null : coding.codec();
        return new Treatment(
                isTransient,
                !isTransient && !outside,
                isMarkedShared(type) || lineage.stream().anyMatch(shared::contains),
                coding,
                codec == null ? null : new TypePolicy.Coder(codec.storedType(), codec::encode, codec::decode),
                lineage.stream()
                        .filter(copiers::containsKey)
                        .findFirst()
                        .map(copiers::get)
                        .orElse(null));
    }

    @SuppressWarnings("unchecked") // what goes in has been looked up by its class, and what comes out is checked
    private Coding ownCoding(Class<?> type) {
        Codec<Object, Object> codec =
                (Codec<Object, Object>) (codecs.containsKey(type) ? codecs.get(type) : annotatedCodec(type));
        Class<Object> stored =
                (Class<Object>) MethodType.methodType(codec.storedType()).wrap().returnType();
        String name = "the codec of " + type.getSimpleName();
        return new Coding(
                type,
                Codec.of(
                        stored,
                        value -> checked(name, stored, codec.encode(value)),
                        value -> checked(name, type, codec.decode(value))));
    }

    static boolean isMarkedShared(Class<?> type) {
        return lineageOf(type).stream().anyMatch(each -> each.isAnnotationPresent(Shared.class));
    }

    static Object checked(String source, Class<?> type, @Nullable Object result) {
        if (result == null || !type.isInstance(result)) {
            throw new IllegalStateException(source + " gave "
                    + (result == null ? "null" : "a " + result.getClass().getName()) + " where a "
                    + type.getSimpleName() + " is needed");
        }
        return result;
    }

    private static Codec<?, ?> annotatedCodec(Class<?> type) {
        Class<? extends Codec<?, ?>> codec = type.getAnnotation(CodedBy.class).value();
        try {
            return Composition.opened(codec.getDeclaredConstructor(), codec).newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "cannot make " + codec.getName() + ", the codec of " + type.getSimpleName()
                            + "; it must be a static class with a constructor that takes nothing: " + e,
                    e);
        }
    }

    /** The class and its supertypes, the nearest first. */
    private static List<Class<?>> lineageOf(Class<?> type) {
        List<Class<?>> lineage = new ArrayList<>(List.of(type));
        for (int i = 0; i < lineage.size(); i++) {
            Stream.concat(
                            Stream.ofNullable(lineage.get(i).getSuperclass()),
                            Arrays.stream(lineage.get(i).getInterfaces()))
                    .filter(parent -> !lineage.contains(parent))
                    .forEachOrdered(lineage::add);
        }
        return lineage;
    }

    private final class Internal implements TypePolicy {
        @Override
        public boolean isTransient(Class<?> type) {
            return treatmentOf(type).isTransient();
        }

        @Override
        public boolean isChecksummed(Class<?> type) {
            return treatmentOf(type).isChecksummed();
        }

        @Override
        public @Nullable Coder coderOf(Class<?> type) {
            return treatmentOf(type).coder();
        }

        @Override
        public @Nullable UnaryOperator<Object> copierOf(Class<?> type) {
            return copiers.isEmpty() ? null : treatmentOf(type).copier();
        }

        @Override
        public boolean isShared(Class<?> type) {
            return treatmentOf(type).isShared();
        }
    }
}
