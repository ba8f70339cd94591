package dev.phalanx.bench.edit;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Arrays that the id indexes, with a flag that says who has the component. No row moves, and no list is kept. */
abstract class BareEditing implements Editing {
    final int[] ids;
    final Pairs boosts;
    final Pairs drags;

    private BareEditing(int entities) {
        ids = IntStream.range(0, entities).toArray();
        boosts = new Pairs(entities);
        drags = new Pairs(entities);
    }

    @Override
    public List<Held> held() {
        return Arrays.stream(ids)
                .mapToObj(id -> new Held(id, boosts.find(id, Boost::new), drags.find(id, Drag::new), false))
                .toList();
    }

    static final class Pairs {
        final boolean[] has;
        private final float[] xs;
        private final float[] ys;

        Pairs(int entities) {
            has = new boolean[entities];
            xs = new float[entities];
            ys = new float[entities];
        }

        void set(int id, float x, float y) {
            has[id] = true;
            xs[id] = x;
            ys[id] = y;
        }

        <T> @Nullable T find(int id, BiFunction<Float, Float, T> record) {
            return has[id] ? record.apply(xs[id], ys[id]) : null;
        }

        int count() {
            return (int) IntStream.range(0, has.length).filter(id -> has[id]).count();
        }
    }

    static final class AddRemove extends BareEditing {
        AddRemove(int entities) {
            super(entities);
        }

        @Override
        public void edit() {
            for (int id : ids) {
                boosts.set(id, BOOST.x(), BOOST.y());
            }
        }

        @Override
        public void undo() {
            for (int id : ids) {
                boosts.has[id] = false;
            }
        }

        @Override
        public int queried() {
            return boosts.count();
        }
    }

    static final class Churn extends BareEditing {
        Churn(int entities) {
            super(entities);
            Arrays.stream(ids).forEach(id -> drags.set(id, DRAG.x(), DRAG.y()));
        }

        @Override
        public void edit() {
            int visited = 0;
            for (int id : ids) {
                if (!drags.has[id]) {
                    continue;
                }
                if (visited++ % 2 == 0) {
                    boosts.set(id, BOOST.x(), BOOST.y());
                } else {
                    drags.has[id] = false;
                }
            }
        }

        @Override
        public void undo() {
            for (int id : ids) {
                if (boosts.has[id]) {
                    boosts.has[id] = false;
                } else {
                    drags.set(id, DRAG.x(), DRAG.y());
                }
            }
        }

        @Override
        public int queried() {
            return drags.count();
        }
    }
}
