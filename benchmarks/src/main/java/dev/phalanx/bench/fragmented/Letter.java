package dev.phalanx.bench.fragmented;

/** Phalanx's 26 types of one float. */
sealed interface Letter {
    record A(float value) implements Letter {}

    record B(float value) implements Letter {}

    record C(float value) implements Letter {}

    record D(float value) implements Letter {}

    record E(float value) implements Letter {}

    record F(float value) implements Letter {}

    record G(float value) implements Letter {}

    record H(float value) implements Letter {}

    record I(float value) implements Letter {}

    record J(float value) implements Letter {}

    record K(float value) implements Letter {}

    record L(float value) implements Letter {}

    record M(float value) implements Letter {}

    record N(float value) implements Letter {}

    record O(float value) implements Letter {}

    record P(float value) implements Letter {}

    record Q(float value) implements Letter {}

    record R(float value) implements Letter {}

    record S(float value) implements Letter {}

    record T(float value) implements Letter {}

    record U(float value) implements Letter {}

    record V(float value) implements Letter {}

    record W(float value) implements Letter {}

    record X(float value) implements Letter {}

    record Y(float value) implements Letter {}

    record Z(float value) implements Letter {}

    static Letter create(Class<? extends Letter> type) {
        try {
            return type.getDeclaredConstructor(float.class).newInstance(0f);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot make a " + type.getName(), e);
        }
    }
}
