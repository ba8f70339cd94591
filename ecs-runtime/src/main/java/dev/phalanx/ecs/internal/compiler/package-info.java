/**
 * Turns a loop's body into the loop over arrays that a person would have written by hand.
 *
 * <p>The graph that it builds, and the writing of that as a class, are in {@code codegen}. What the finished loop calls
 * is in {@code compiled}, and the reading of class files is in {@code classes}.
 *
 * <p><b>Why.</b> A body that is called once for each row is fast only if HotSpot inlines it, with every handle and
 * record in it. HotSpot gives that up for long bodies, rare branches and large records, which is most of a game. So
 * this package does the inlining itself, and leaves HotSpot a plain loop.
 *
 * <p><b>How.</b> {@link MethodTranslator} runs the body's bytecode on abstract {@code IrValue}s. It follows calls into
 * helpers, and writes whatever it cannot work out as {@code IrNode}s in static single assignment form, which {@code
 * MethodWriter} turns back into bytecode inside the loop of {@link LoopBuilder}. Three kinds of value are known
 * beforehand, and need no code:
 *
 * <ul>
 *   <li>The <em>row</em>. {@link RowAccess} turns its uses into array accesses. It becomes a real object only for a
 *       call that stays a call.
 *   <li>A {@code Symbol}: a value that is reached from the body by fields, such as a handle or a system. Its present
 *       value is looked at while compiling, and all that is concluded from it is checked by {@link EntryGuards} before
 *       each pass. A pass that fails them takes another variant of the loop, or the general path until there is one.
 *   <li>A {@code VirtualObject}: a record or vector that the body reads or makes. Its fields are local variables. A
 *       record is built for real on the paths where it leaves the body, and only there.
 * </ul>
 *
 * <p><b>Calls into the unknown.</b> A call that is not followed may do anything: edit the world, open a watch, assign
 * a field. Each {@code FlowPath} therefore knows whether the present row may have made such a call. Until it has, the
 * path is <em>clean</em>, and everything that was loaded before the loop holds. After it, accesses check what they
 * need, and at the end of the row the loop checks that it may go on; if not, it returns to its caller, which resumes
 * at the next row. A compiled loop is never given a row that an edit has touched. Every unusual case, such as a missing
 * component, ends in the real method, so errors are worded in one place.
 *
 * <p><b>The shape of the loop.</b> One call runs a range, a list or the masked words of one table, and where tables are
 * short it goes on to the next. A clean row has a copy of the code to itself, so a rare call costs the others nothing.
 * There is also a copy with and without each optional component, which a table has or lacks as a whole. A sum that the
 * body keeps in a field also stays in a local variable ({@link Accumulators}). A read by id first tries the table in
 * which most have been found ({@link IdAccess}, {@code LoopProfile}). An edit of the visited row takes its table's fast
 * path, and then needs no check at the row's end ({@link RowEdits}). A spawn from records becomes stores to the new row
 * ({@link SpawnCalls}). A body that keeps to its own row may run straight over a few excluded rows, whose values are
 * then put back ({@code GapCrossing}).
 *
 * <p><b>What HotSpot leaves undone.</b> It does not know that two columns differ, so a row's values stay in variables
 * across branches, and {@code DeadStores} drops the stores that are overwritten. Nor does it combine comparisons of
 * floats, which {@code FloatBranch} does.
 *
 * <p><b>Guesses.</b> The translation is one forward pass, which guesses the best: that an object stays virtual, that an
 * inner loop stays clean, that a helper can be followed. A wrong guess is noted in {@link Assumptions}, and the pass
 * starts again.
 *
 * <p><b>The class.</b> The loop is an ordinary class in the body's package, because hidden classes are left out of
 * stack traces. {@code Linker} reaches private members through constant method handles, and {@code SourceMap} puts the
 * frames of inlined methods back into exceptions.
 */
@NullMarked
package dev.phalanx.ecs.internal.compiler;

import org.jspecify.annotations.NullMarked;
