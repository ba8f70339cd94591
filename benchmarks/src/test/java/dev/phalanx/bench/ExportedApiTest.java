package dev.phalanx.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.phalanx.audio.Audio;
import dev.phalanx.ecs.World;
import dev.phalanx.input.Input;
import dev.phalanx.render.Renderer;
import dev.phalanx.tiles.TileMap;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** What the modules export must keep working for ever, so nothing may be exported by accident. */
class ExportedApiTest {
    private static final Set<String> PACKAGES = Stream.of(
                    World.class, Input.class, Renderer.class, Audio.class, TileMap.class)
            .flatMap(ExportedApiTest::exportsOfModuleOf)
            .collect(Collectors.toSet());

    private static final List<Class<?>> TYPES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("dev.phalanx").stream()
                    .filter(type -> PACKAGES.contains(type.getPackageName()))
                    .<Class<?>>map(JavaClass::reflect)
                    .filter(ExportedApiTest::isReachable)
                    .toList();

    @Test
    void theseAreTheExportedPackages() {
        assertThat(PACKAGES.stream().map(name -> name.substring("dev.phalanx.".length())))
                .containsExactlyInAnyOrder(
                        "ecs",
                        "ecs.state",
                        "save",
                        "rollback",
                        "spatial",
                        "scene",
                        "widget",
                        "artemis",
                        "input",
                        "input.glfw",
                        "render.asset",
                        "render.view",
                        "render.batch",
                        "render",
                        "engine",
                        "audio",
                        "tiles");
        assertThat(TYPES).allMatch(type -> type.getPackage().isAnnotationPresent(NullMarked.class));
    }

    @Test
    void noSignatureNamesATypeThatUsersCannotName() {
        assertThat(TYPES.stream().flatMap(ExportedApiTest::leaksOf)).isEmpty();
    }

    @Test
    void aLeakIsFoundWhereverItStands() {
        assertThat(leaksOf(Leaky.class))
                .map(leak -> leak.substring(0, leak.indexOf(' ')))
                .containsExactlyInAnyOrder(
                        "Leaky.field", "Leaky.result", "Leaky.argument", "Leaky.bound", "Leaky.inherited", "Leaky");
    }

    @Test
    void noTwoTypesShareASimpleName() {
        Map<String, List<Class<?>>> byName = TYPES.stream()
                .filter(type -> type.getEnclosingClass() == null)
                .collect(Collectors.groupingBy(Class::getSimpleName));

        assertThat(byName.values())
                .allSatisfy(namesakes -> assertThat(namesakes).hasSize(1));
    }

    @Test
    void everyFieldIsAConstantAndNoneAnArray() {
        assertThat(fields())
                .allMatch(field -> Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers()))
                .noneMatch(field -> field.getType().isArray());
    }

    @Test
    void onlyValuesThatNeverChangeAreCompiledIntoGames() {
        assertThat(fields().filter(field -> field.getType().isPrimitive() || field.getType() == String.class))
                .map(field -> field.getDeclaringClass().getSimpleName() + "." + field.getName())
                .containsExactlyInAnyOrder(
                        "Entity.NONE",
                        "GlyphRun.MISSING",
                        "ArtemisBridge.NO_ID",
                        "Sprite.OWN_SIZE",
                        "BitmapText.OWN_SIZE",
                        "BitmapText.NO_WRAP");
    }

    @Test
    void onlyBehavioursAndWidgetsCanBeSubclassed() {
        assertThat(TYPES.stream()
                        .filter(type -> !type.isInterface() && !type.isSealed())
                        .filter(type -> !Modifier.isFinal(type.getModifiers()))
                        .filter(type -> Arrays.stream(type.getDeclaredConstructors())
                                .anyMatch(constructor -> isOpen(constructor.getModifiers())))
                        .map(Class::getSimpleName))
                .containsExactlyInAnyOrder("Behaviour", "Widget");
    }

    private static Stream<Field> fields() {
        return TYPES.stream()
                .flatMap(ExportedApiTest::membersOf)
                .filter(Field.class::isInstance)
                .map(Field.class::cast);
    }

    private static Stream<String> exportsOfModuleOf(Class<?> type) {
        Path location = Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
        return ModuleFinder.of(location).findAll().stream()
                .flatMap(module -> module.descriptor().exports().stream())
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source);
    }

    private static Stream<String> leaksOf(Class<?> type) {
        Stream<String> inHeader = leaks(
                type,
                type.getSimpleName(),
                join(Stream.of(type.getGenericInterfaces()), bounds(type.getTypeParameters()), superclassOf(type)));
        return Stream.concat(
                inHeader,
                membersOf(type)
                        .flatMap(
                                member -> leaks(type, type.getSimpleName() + "." + member.getName(), typesOf(member))));
    }

    private static Stream<String> leaks(Class<?> owner, String place, Stream<? extends Type> types) {
        return types.flatMap(ExportedApiTest::classesIn)
                .filter(named -> !mayName(owner, named))
                .map(named -> place + " names " + named.getName());
    }

    private static boolean mayName(Class<?> owner, Class<?> named) {
        String where = named.getPackageName();
        return isReachable(named)
                && (PACKAGES.contains(where)
                        || where.startsWith("java.")
                        || where.equals("javax.xml.stream")
                        || where.equals("org.joml")
                        || (where.equals("com.artemis")
                                && owner.getPackageName().equals("dev.phalanx.artemis")));
    }

    /** A package-private superclass only shares code, like StringBuilder's. Its members count as the class's own. */
    private static Stream<Type> superclassOf(Class<?> type) {
        Class<?> parent = type.getSuperclass();
        return parent == null || isOpen(parent.getModifiers())
                ? Stream.ofNullable(type.getGenericSuperclass())
                : superclassOf(parent);
    }

    private static Stream<Member> membersOf(Class<?> type) {
        Class<?> parent = type.getSuperclass();
        return ExportedApiTest.<Member>join(
                        Stream.of(type.getDeclaredFields()),
                        Stream.of(type.getDeclaredConstructors()),
                        Stream.of(type.getDeclaredMethods()),
                        parent == null || isOpen(parent.getModifiers()) ? Stream.empty() : membersOf(parent))
                .filter(member -> isOpen(member.getModifiers()) && !member.isSynthetic());
    }

    private static Stream<Type> typesOf(Member member) {
        if (member instanceof Executable call) {
            return join(
                    Stream.ofNullable(call instanceof Method method ? method.getGenericReturnType() : null),
                    Stream.of(call.getGenericParameterTypes()),
                    Stream.of(call.getGenericExceptionTypes()),
                    bounds(call.getTypeParameters()));
        }
        return Stream.of(((Field) member).getGenericType());
    }

    private static Stream<Type> bounds(TypeVariable<?>[] variables) {
        return Stream.of(variables).flatMap(variable -> Stream.of(variable.getBounds()));
    }

    /** A type variable gives none: its bounds are looked at where it is declared. */
    private static Stream<Class<?>> classesIn(Type type) {
        Stream<Type> parts = Stream.empty();
        if (type instanceof Class<?> plain) {
            return plain.isArray() ? classesIn(plain.getComponentType()) : Stream.of(plain);
        } else if (type instanceof ParameterizedType generic) {
            parts = join(Stream.of(generic.getRawType()), Stream.of(generic.getActualTypeArguments()));
        } else if (type instanceof WildcardType wildcard) {
            parts = join(Stream.of(wildcard.getUpperBounds()), Stream.of(wildcard.getLowerBounds()));
        } else if (type instanceof GenericArrayType array) {
            parts = Stream.of(array.getGenericComponentType());
        }
        return parts.flatMap(ExportedApiTest::classesIn);
    }

    private static boolean isReachable(Class<?> type) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getEnclosingClass)
                .allMatch(outer -> isOpen(outer.getModifiers()));
    }

    private static boolean isOpen(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    @SafeVarargs
    private static <T> Stream<T> join(Stream<? extends T>... streams) {
        return Stream.of(streams).flatMap(Function.identity());
    }

    private interface Secret {}

    static class Base {
        public void inherited(Secret secret) {}
    }

    abstract static class Leaky extends Base implements Secret {
        public Secret[] field;

        public abstract List<? super Secret>[] result();

        protected abstract void argument(Test foreign);

        public abstract <T extends Secret> void bound(T value);

        public abstract World fine(List<String> names, int count);

        abstract Secret unexported();
    }
}
