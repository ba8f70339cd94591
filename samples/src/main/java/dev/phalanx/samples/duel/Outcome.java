package dev.phalanx.samples.duel;

import dev.phalanx.samples.duel.Side.Verdict;
import java.util.HexFormat;

/** The words of the end card. */
record Outcome(String heading, int accent, String proof) {
    /** The match must be decided or desynced. */
    static Outcome of(Match match) {
        Verdict cyan = match.sides.get(0).verdict();
        Verdict amber = match.sides.get(1).verdict();
        if (match.isDesynced() || cyan == null || amber == null || !cyan.equals(amber)) {
            return new Outcome(
                    "DESYNC", Art.RED, "The two worlds have different checksums,\nso this match does not count.");
        }
        long rollbacks =
                match.sides.stream().mapToLong(side -> side.peer.rollbacks()).sum();
        return new Outcome(
                cyan.winner() == Arena.DRAW ? "DRAW" : Art.nameOf(cyan.winner()) + " WINS",
                cyan.winner() == 1 ? Art.DARK_AMBER : Art.DARK_CYAN,
                "The checksums of step " + cyan.step() + " are equal:\n"
                        + "\nin Cyan's world   " + HexFormat.of().toHexDigits(cyan.checksum())
                        + "\nin Amber's world  " + HexFormat.of().toHexDigits(amber.checksum())
                        + "\n\nafter " + rollbacks + " rollbacks and " + match.link.lost() + " lost packets");
    }
}
