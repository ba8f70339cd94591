package dev.phalanx.input.internal.route;

import java.util.List;

/** Knows its position in one list, so that it can be removed in constant time. The last member takes its place. */
abstract class ListMember {
    int position;

    static <T extends ListMember> void add(List<T> list, T member) {
        member.position = list.size();
        list.add(member);
    }

    static <T extends ListMember> void remove(List<T> list, T member) {
        T last = list.remove(list.size() - 1);
        if (member.position < list.size()) {
            last.position = member.position;
            list.set(last.position, last);
        }
    }
}
