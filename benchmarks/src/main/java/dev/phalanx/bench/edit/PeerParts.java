package dev.phalanx.bench.edit;

import com.artemis.PooledComponent;
import dev.phalanx.bench.common.PeerComponent;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The peers' forms of the edited components. Only Artemis-odb needs classes of its own for pooling. */
public final class PeerParts {
    interface Pair {
        void set(float x, float y);

        <T> T to(BiFunction<Float, Float, T> record);
    }

    abstract static class PlainPair extends PeerComponent implements Pair {
        private float x;
        private float y;

        @Override
        public void set(float x, float y) {
            this.x = x;
            this.y = y;
        }

        @Override
        public <T> T to(BiFunction<Float, Float, T> record) {
            return record.apply(x, y);
        }
    }

    abstract static class PooledPair extends PooledComponent implements Pair {
        private float x;
        private float y;

        @Override
        public void set(float x, float y) {
            this.x = x;
            this.y = y;
        }

        @Override
        public <T> T to(BiFunction<Float, Float, T> record) {
            return record.apply(x, y);
        }

        // Every user sets both fields.
        @Override
        protected void reset() {}
    }

    public static final class PlainBoost extends PlainPair {}

    public static final class PlainDrag extends PlainPair {}

    public static final class PooledBoost extends PooledPair {}

    public static final class PooledDrag extends PooledPair {}

    public static final class PooledMarker extends PooledComponent {
        @Override
        protected void reset() {}
    }

    private PeerParts() {}

    static <P extends Pair> P asBoost(P pair) {
        pair.set(Editing.BOOST.x(), Editing.BOOST.y());
        return pair;
    }

    static <P extends Pair> P asDrag(P pair) {
        pair.set(Editing.DRAG.x(), Editing.DRAG.y());
        return pair;
    }

    static Editing.Held held(float x, @Nullable Pair boost, @Nullable Pair drag, boolean marked) {
        return new Editing.Held(
                x,
                boost == null ? null : boost.to(Editing.Boost::new),
                drag == null ? null : drag.to(Editing.Drag::new),
                marked);
    }
}
