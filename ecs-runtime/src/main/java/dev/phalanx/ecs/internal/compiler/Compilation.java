package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.ClassFiles;
import dev.phalanx.ecs.internal.classes.ClassInitialiser;
import dev.phalanx.ecs.internal.classes.MethodCode;
import dev.phalanx.ecs.internal.codegen.FlowBuilder;
import dev.phalanx.ecs.internal.codegen.Invocation;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.KnownCalls;
import dev.phalanx.ecs.internal.codegen.Linker;
import dev.phalanx.ecs.internal.codegen.MemberHandles;
import dev.phalanx.ecs.internal.codegen.Symbol;
import dev.phalanx.ecs.internal.compiled.LoopRequest;
import dev.phalanx.ecs.internal.compiled.PublicTypes;
import dev.phalanx.ecs.internal.store.Component;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One attempt at a loop: its parts, which call each other as the body's code does, and what they have met. */
final class Compilation {
    /** Far more than fits in a method, so that nested helpers cannot keep the compiler busy for long. */
    private static final int MOST_INSTRUCTIONS = 20_000;

    /** Each doubles the code. */
    private static final int MOST_COPIED_FOR = 3;

    private enum Guess {
        COPIES_BY_TABLE_FIT,
        SEPARATE_COPIES_FIT
    }

    final LoopRequest request;
    final Symbol body;
    final IrNode api;
    final Assumptions assumptions;
    final ClassFiles files;
    final MemberHandles members;
    final FlowBuilder flow = new FlowBuilder();
    final Linker linker;
    final KnownCalls known;
    final RaceChecks races;
    final FlowJoiner joiner;
    final VirtualObjects objects;
    final TypeChecks types;
    final EntryGuards guards;
    final FieldAccess fields;
    final Accumulators sums;
    final CallTranslator calls;
    final HandleCalls handles;
    final ColumnArrays columns;
    final RowAccess rows;
    final RowEdits edits;
    final SpawnCalls spawns;
    final IdAccess ids;
    final RecordAccess records;

    /** The classes that the loop may be the first to use. Once one is initialised, a better loop can be made. */
    final Set<ClassInitialiser> awaitedClasses = new LinkedHashSet<>();

    /** Whether the body always ends, and does nothing but read and write the numbers of its own row. */
    boolean keepsToItsRow = true;

    boolean hasBranches;
    boolean accessesColumns;

    /** The first method that was followed and is the game's own, or null. */
    @Nullable
    MethodCode firstMethod;

    private final Map<MethodCode, Integer> instructionCounts = new LinkedHashMap<>();

    /** Those that take the row or a virtual object, so that a call of them would cost much. */
    private final Set<MethodCode> neededMethods = new HashSet<>();

    private final Set<String> callsWithRow = new LinkedHashSet<>();

    private int instructions;

    Compilation(LoopRequest request, Symbol body, Assumptions assumptions, ClassFiles files, MemberHandles members) {
        this.request = request;
        this.body = body;
        this.assumptions = assumptions;
        this.files = files;
        this.members = members;
        api = IrNode.object(request.api(), PublicTypes.class);
        linker = new Linker(flow, members);
        known = new KnownCalls(request.api().rowType());
        races = new RaceChecks(this);
        joiner = new FlowJoiner(this);
        objects = new VirtualObjects(this);
        types = new TypeChecks(this);
        guards = new EntryGuards(this);
        fields = new FieldAccess(this);
        sums = new Accumulators(this);
        calls = new CallTranslator(this);
        handles = new HandleCalls(this);
        columns = new ColumnArrays(this);
        rows = new RowAccess(this);
        edits = new RowEdits(this);
        spawns = new SpawnCalls(this);
        ids = new IdAccess(this);
        records = new RecordAccess(this);
    }

    void noteInlined(MethodCode method, Invocation call) {
        instructionCounts.putIfAbsent(method, 0);
        if (call.passesVirtualValue()) {
            neededMethods.add(method);
        }
        // An Each constructs its components before it calls the game's function.
        boolean fromLibrary = flow.inlinedMethods().stream().allMatch(caller -> known.isLibrary(caller.owner));
        if (firstMethod == null && fromLibrary && !call.isConstructor() && !known.isLibrary(method.owner)) {
            firstMethod = method;
        }
    }

    void countInstruction(MethodCode method) {
        instructionCounts.merge(method, 1, Integer::sum);
        if (++instructions > MOST_INSTRUCTIONS) {
            throw shrink();
        }
    }

    /** Whether the code after a call into the unknown gets a copy of its own, so that clean rows keep a fast one. */
    boolean separatesCleanRows() {
        return assumptions.holds(Guess.SEPARATE_COPIES_FIT);
    }

    /** The optional components for which the loop has one copy with and one without. */
    List<Component> copiedFor() {
        return assumptions.optional().stream()
                .limit(assumptions.holds(Guess.COPIES_BY_TABLE_FIT) ? MOST_COPIED_FOR : 0)
                .toList();
    }

    /** Makes the next attempt shorter: by one copy of the code, and then by calling the method that takes most room. */
    RuntimeException shrink() {
        if (!copiedFor().isEmpty()) {
            return assumptions.retract(Guess.COPIES_BY_TABLE_FIT);
        }
        if (separatesCleanRows()) {
            return assumptions.retract(Guess.SEPARATE_COPIES_FIT);
        }
        MethodCode largest = instructionCounts.keySet().stream()
                .max(Comparator.comparing((MethodCode method) -> !neededMethods.contains(method))
                        .thenComparing(method -> instructionCounts.getOrDefault(method, 0)))
                .orElseThrow();
        return assumptions.leaveAsCall(largest, "with it the loop is longer than the JIT compiles; split the loop");
    }

    void noteCall(Invocation call, String name, String reason) {
        if (call.passesRow()) {
            callsWithRow.add(name + " stays a call, because " + reason);
        }
    }

    /** Whether the loop does better than the general path, and does not just hand each row on. */
    boolean isWorthRunning() {
        return accessesColumns || callsWithRow.isEmpty();
    }

    String describeCalls() {
        return String.join("; ", callsWithRow);
    }
}
