package dev.phalanx.render.view;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.TableView;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Font;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.UsesAssets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Lists the paths that views name, for {@code Assets.preload} and {@code Assets.unload}. Each set is a new one. */
public final class ViewFiles {
    private ViewFiles() {}

    /** The paths of the views of all entities, hidden or detached. Components that implement {@link UsesAssets} count
     * as views. Inside a loop it sees neither those nor the detached. */
    public static Set<String> of(World world) {
        Set<String> paths = new TreeSet<>();
        valuesOf(world, Sprite.class, "image", Image.class).forEach(image -> paths.add(image.path()));
        valuesOf(world, Mesh.class, "image", Image.class).forEach(image -> paths.add(image.path()));
        valuesOf(world, Mesh.class, "uniforms", Uniforms.class).forEach(given -> paths.addAll(given.textures.values()));
        valuesOf(world, BitmapText.class, "font", Font.class).forEach(font -> paths.addAll(font.paths()));
        if (!world.extensions().inLoop()) {
            usersOfAssets(world).forEach(user -> paths.addAll(user.assetPaths()));
        }
        paths.remove(Font.DEFAULT.path());
        return paths;
    }

    /** The paths of the views of these templates and their children. No supplier is called. */
    public static Set<String> of(Template... templates) {
        return of(List.of(templates));
    }

    /** The same for a collection. */
    public static Set<String> of(Collection<Template> templates) {
        Set<String> paths = new TreeSet<>();
        Set<Template> seen = new HashSet<>(templates);
        for (Deque<Template> left = new ArrayDeque<>(templates); !left.isEmpty(); ) {
            Template template = left.remove();
            template.children().stream().filter(seen::add).forEach(left::add);
            for (Object component : template.records()) {
                if (component instanceof Sprite sprite) {
                    paths.add(sprite.image().path());
                } else if (component instanceof Mesh mesh) {
                    paths.add(mesh.image().path());
                    paths.addAll(mesh.uniforms().textures.values());
                } else if (component instanceof BitmapText text) {
                    paths.addAll(text.font().paths());
                } else if (component instanceof UsesAssets user) {
                    paths.addAll(user.assetPaths());
                }
            }
        }
        paths.remove(Font.DEFAULT.path());
        return paths;
    }

    private static Stream<UsesAssets> usersOfAssets(World world) {
        Map<Class<?>, List<TableView>> byType = new LinkedHashMap<>();
        for (TableView table : world.extensions().data().tables()) {
            table.componentTypes()
                    .forEach(type -> byType.computeIfAbsent(type, key -> new ArrayList<>())
                            .add(table));
        }
        return byType.entrySet().stream()
                .filter(entry -> UsesAssets.class.isAssignableFrom(entry.getKey()))
                .flatMap(entry -> entry.getValue().stream()
                        .flatMapToLong(table -> Arrays.stream(table.entities(), 0, table.size()))
                        .mapToObj(world.mapper(entry.getKey())::get))
                .map(UsesAssets.class::cast);
    }

    private static <V> Stream<V> valuesOf(World world, Class<?> view, String field, Class<V> type) {
        Set<Object> values = new HashSet<>();
        if (world.extensions().inLoop()) {
            RefField<V> column = world.mapper(view).refField(field, type);
            world.query(Aspect.all(view)).forEach(row -> values.add(column.get(row)));
        } else {
            // No query meets the detached, such as a pool of bullets.
            for (TableView table : world.extensions().data().tables()) {
                if (table.componentTypes().contains(view)) {
                    values.addAll(Arrays.asList((Object[]) table.copyOfColumn(view, field)));
                }
            }
        }
        return values.stream().map(type::cast);
    }
}
