package dev.phalanx.ecs.internal.context;

import java.util.Arrays;

/** A first-in, first-out queue of calls. */
public final class DeferredCallQueue {
    private DeferredCall[] calls = new DeferredCall[0];
    private long[] numbers = new long[0];
    private Object[] values = new Object[0];
    private int head;
    private int end;

    public int size() {
        return end - head;
    }

    public boolean isEmpty() {
        return head == end;
    }

    public void add(DeferredCall call, long entity, long number, Object value) {
        if (end == calls.length) {
            resize(Math.max(8, 2 * size()));
        }
        calls[end] = call;
        numbers[2 * end] = entity;
        numbers[2 * end + 1] = number;
        values[end++] = value;
    }

    /** Takes out the oldest call and runs it. */
    public void runNext() {
        int at = head++;
        DeferredCall call = calls[at];
        Object value = values[at];
        Arrays.fill(values, at, head, null);
        if (head == end) {
            head = 0;
            end = 0;
        }
        call.run(numbers[2 * at], numbers[2 * at + 1], value);
    }

    public void moveTo(DeferredCallQueue target) {
        if (isEmpty()) {
            return;
        }
        for (int at = head; at < end; at++) {
            target.add(calls[at], numbers[2 * at], numbers[2 * at + 1], values[at]);
        }
        clear();
    }

    public void clear() {
        Arrays.fill(values, head, end, null);
        head = 0;
        end = 0;
    }

    public void trim() {
        resize(size());
    }

    private void resize(int capacity) {
        calls = Arrays.copyOfRange(calls, head, head + capacity);
        numbers = Arrays.copyOfRange(numbers, 2 * head, 2 * (head + capacity));
        values = Arrays.copyOfRange(values, head, head + capacity);
        end -= head;
        head = 0;
    }
}
