package dev.phalanx.widget;

import dev.phalanx.widget.WidgetFixture.Plan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The rules of a tick as plain recursion, which predicts a probe's log, deltas and label. */
final class PlainWidget {
    /** The log, and the lines that fail. */
    static final class Script {
        final List<String> log = new ArrayList<>();
        final Set<String> failing;
        boolean failed;

        // What has been sent since the last tick.
        final List<Integer> worldEvents = new ArrayList<>();
        final List<Runnable> changes = new ArrayList<>();

        Script(Set<String> failing) {
            this.failing = failing;
        }

        boolean call(String callback, String name, String detail) {
            log.add(callback + " " + name + detail);
            boolean fails = failing.contains(callback + " " + name);
            failed |= fails;
            return !fails;
        }
    }

    final String name;
    final PlainWidget parent;
    final List<Object> events = new ArrayList<>();
    final List<Float> updateDeltas = new ArrayList<>();
    final List<Float> renderDeltas = new ArrayList<>();
    Plan props;
    int state;
    boolean vetoes;
    boolean subscribed;
    boolean mounted;
    boolean active;
    boolean urgent;
    int passedOver;
    String label;

    /** Null to update now; negative to skip. */
    Integer priority;

    private final Script script;
    private final Map<String, PlainWidget> built = new HashMap<>();
    private Plan renderedProps;
    private int renderedState;
    private float sinceUpdate;
    private float sinceRender;

    PlainWidget(Script script, PlainWidget parent, Plan props) {
        this.script = script;
        this.parent = parent;
        this.props = props;
        name = props.name();
        active = shouldBeActive();
    }

    /** Parents first. */
    List<PlainWidget> all() {
        List<PlainWidget> all = new ArrayList<>(List.of(this));
        children().forEach(child -> all.addAll(child.all()));
        return all;
    }

    void tick(Plan newProps, int budget) {
        props = newProps;
        settle();
        List<PlainWidget> now = new ArrayList<>();
        List<PlainWidget> deferred = new ArrayList<>();
        for (PlainWidget widget : all()) {
            if (widget.subscribed && widget.active) {
                script.worldEvents.stream().filter(event -> event % 2 == 0).forEach(widget::post);
            }
            if (widget.mounted && widget.active) {
                widget.sinceUpdate += WidgetFixture.FRAME;
                widget.sinceRender += WidgetFixture.FRAME;
                boolean answered = widget.call("ask");
                if (widget.urgent || (answered && widget.priority == null)) {
                    now.add(widget);
                } else if (answered && widget.priority >= 0) {
                    deferred.add(widget);
                }
            }
        }
        deferred.sort(Comparator.<PlainWidget>comparingInt(w -> w.passedOver >= 30 ? -w.passedOver : 0)
                .thenComparingInt(w -> -w.priority)
                .thenComparingInt(w -> -w.passedOver));
        deferred.forEach(widget -> widget.passedOver++);
        now.addAll(deferred.subList(0, Math.min(deferred.size(), Math.max(1, budget))));
        now.forEach(PlainWidget::update);
        script.worldEvents.clear();
        script.changes.forEach(Runnable::run);
        script.changes.clear();

        List<PlainWidget> rendered = new ArrayList<>();
        render(rendered);
        rendered.forEach(PlainWidget::callBack);
    }

    void post(int event) {
        events.add(event);
        urgent = true;
    }

    /** All of these events have one key. */
    void postLatest(String event) {
        if (events.stream().noneMatch(String.class::isInstance)) {
            events.add(event);
        }
        events.replaceAll(old -> old instanceof String ? event : old);
    }

    void unmount() {
        children().forEach(PlainWidget::unmount);
        if (mounted) {
            call("unmount");
        }
        if (parent != null) {
            parent.built.remove(name);
        }
    }

    private List<Plan> declared() {
        return renderedProps == null ? List.of() : renderedProps.children();
    }

    private List<PlainWidget> children() {
        return declared().stream()
                .map(plan -> built.get(plan.name()))
                .filter(Objects::nonNull)
                .toList();
    }

    private boolean shouldBeActive() {
        return props.active() && (parent == null || parent.active);
    }

    private void settle() {
        if (active != shouldBeActive()) {
            active = !active;
            if (mounted) {
                call(active ? "activate" : "deactivate");
            }
        }
        children().forEach(PlainWidget::settle);
    }

    private void update() {
        events.forEach(event -> script.call("event", name, " " + event));
        events.clear();
        urgent = false;
        updateDeltas.add(sinceUpdate);
        sinceUpdate = 0;
        passedOver = 0;
        call("update");
    }

    private void render(List<PlainWidget> rendered) {
        boolean changed = !props.equals(renderedProps) || state != renderedState;
        boolean renders = !mounted || (active && changed && !vetoes);
        if (renders) {
            renderDeltas.add(sinceRender);
            renders = call("render");
        }
        if (renders) {
            commit();
        }
        for (Plan plan : declared()) {
            if (!built.containsKey(plan.name()) && (active || renders) && script.call("new", plan.name(), "")) {
                built.put(plan.name(), new PlainWidget(script, this, plan));
            }
            if (built.containsKey(plan.name())) {
                built.get(plan.name()).render(rendered);
            }
        }
        if (renders) {
            rendered.add(this);
        }
    }

    private void commit() {
        List<String> kept = props.children().stream().map(Plan::name).toList();
        children().stream().filter(child -> !kept.contains(child.name)).forEach(PlainWidget::unmount);
        label = name + props.value() + "/" + state;
        renderedProps = props;
        renderedState = state;
        sinceRender = 0;
        for (Plan plan : declared()) {
            PlainWidget child = built.get(plan.name());
            if (child != null) {
                child.props = plan;
                child.settle();
            }
        }
    }

    private void callBack() {
        call(mounted ? "updated" : "mount");
        if (!mounted && !active) {
            call("deactivate");
        }
        mounted = true;
    }

    private boolean call(String callback) {
        return script.call(callback, name, "");
    }
}
