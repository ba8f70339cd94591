package dev.phalanx.bench.fragmented;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** How the entities are divided into kinds. A kind has the shared float and some of 26 other types, the letters. */
enum Shape {
    /** Each kind has one letter. */
    FEW(26),
    /** Each kind has a different choice of the first ten letters. */
    MANY(1000);

    final int kinds;

    Shape(int kinds) {
        this.kinds = kinds;
    }

    /** Entities of a kind are made one after the other, which keeps a peer's objects together. */
    int kindOf(int number, int entities) {
        return (int) ((long) number * kinds / entities);
    }

    /** A kind's choice from the permitted subclasses of a sealed type. */
    <T> List<Class<? extends T>> lettersOf(int kind, Class<T> alphabet) {
        Class<?>[] letters = alphabet.getPermittedSubclasses();
        Arrays.sort(letters, Comparator.comparing(Class::getName));
        return BitSet.valueOf(new long[] {this == FEW ? 1L << kind : kind + 1}).stream()
                .<Class<? extends T>>mapToObj(letter -> letters[letter].asSubclass(alphabet))
                .toList();
    }
}
