package dev.phalanx.input;

import dev.phalanx.input.internal.binding.Action;
import dev.phalanx.input.internal.binding.BindingOverrides;
import dev.phalanx.input.internal.binding.BindingText;
import dev.phalanx.internal.IoCauses;
import dev.phalanx.save.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** Keeps overrides as text that a player can edit. docs/formats.md describes it. */
final class BindingsFile {
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 1 << 20;
    private static final Pattern FORMAT = Pattern.compile("#phalanxbindings,format(\\d{1,9})");

    private final Path path;
    private final Map<String, Action> known = new HashMap<>();
    private final Map<String, Action> read = new HashMap<>();
    private final Map<String, Integer> lineOfAction = new HashMap<>();
    private final Map<String, String> unknownLines = new HashMap<>();
    private final List<BindingsException.Problem> problems = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    private BindingsFile(Path path, List<Bindings> sets) {
        this.path = path;
        sets.forEach(set -> set.all().forEach(action -> known.put(action.key(), action)));
    }

    static void save(Path path, BindingOverrides overrides) {
        try {
            String old = Files.isRegularFile(path) ? textOf(path) : "";
            String end = old.contains("\r\n") ? "\r\n" : "\n";
            String text = String.join(end, rewrite(old, overrides)) + end;
            byte[] bytes = requireSmall(text.getBytes(StandardCharsets.UTF_8));
            AtomicFile.write(path, out -> out.write(bytes));
        } catch (IOException e) {
            throw new BindingsException("cannot write the bindings " + path + ": " + IoCauses.of(e), e);
        }
        overrides.lines().values().forEach(line -> overrides.linesInFile.add(contentOf(line)));
    }

    /** Lines that load as the overrides, with the old text's order, spelling and comments. */
    private static List<String> rewrite(String old, BindingOverrides overrides) {
        Map<String, String> due = overrides.lines();
        List<String> lines = new ArrayList<>(List.of("# Phalanx bindings, format " + VERSION));
        for (String line : old.lines().toList()) {
            String content = contentOf(line);
            String key = content.substring(0, Math.max(0, content.indexOf('=')));
            if (content.isEmpty()) {
                if (!FORMAT.matcher(BindingText.fold(line)).matches()) {
                    lines.add(line);
                }
            } else if (content.equals(contentOf(due.getOrDefault(key, "")))) {
                due.remove(key);
                lines.add(line);
            } else if (overrides.linesInFile.contains(content)) {
                String comment = line.indexOf('#') < 0 ? "" : line.substring(line.indexOf('#'));
                String changed = (due.getOrDefault(key, "") + " " + comment).strip();
                due.remove(key);
                if (!changed.isEmpty()) {
                    lines.add(changed);
                }
            } else {
                // It is bad, or has never been loaded. Its author may want it back.
                lines.add("# " + line);
            }
        }
        lines.addAll(due.values());
        return lines;
    }

    /** Returns the warnings. */
    static List<String> load(Path path, List<Bindings> sets, BindingOverrides overrides) {
        String text;
        try {
            text = textOf(path);
        } catch (NoSuchFileException missing) {
            return List.of();
        } catch (IOException e) {
            throw new BindingsException("cannot read the bindings " + path + ": " + IoCauses.of(e), e);
        }
        BindingsFile file = new BindingsFile(path, sets);
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            file.readLine(i + 1, lines.get(i));
        }
        if (!file.problems.isEmpty()) {
            throw new BindingsException(path, file.problems);
        }
        file.known.values().forEach(overrides::remove);
        file.read.forEach((key, action) -> {
            String line = lines.get(Objects.requireNonNull(file.lineOfAction.get(key)) - 1);
            overrides.put(action, line.strip());
            overrides.linesInFile.add(contentOf(line));
        });
        overrides.replaceUnknown(path.toAbsolutePath().normalize(), file.unknownLines);
        file.unknownLines.values().forEach(line -> overrides.linesInFile.add(contentOf(line)));
        return List.copyOf(file.warnings);
    }

    private void readLine(int number, String line) {
        Matcher format = FORMAT.matcher(BindingText.fold(line));
        if (format.matches() && Integer.parseInt(format.group(1)) > VERSION) {
            throw new BindingsException(
                    path,
                    List.of(new BindingsException.Problem(
                            number, "format " + format.group(1) + " is newer than this program's " + VERSION)));
        }
        String content = contentOf(line);
        if (content.isEmpty()) {
            return;
        }
        int equals = content.indexOf('=');
        if (equals <= 0) {
            problems.add(new BindingsException.Problem(
                    number, BindingText.quote(line.strip()) + " is not of the form set.action = bindings"));
            return;
        }
        String key = content.substring(0, equals);
        Action action = known.get(key);
        if (key.indexOf('\uFFFD') >= 0 && action == null) {
            problems.add(new BindingsException.Problem(number, "the name is not in UTF-8; save the file as that"));
        } else if (action == null) {
            warn(number, "there is no action " + BindingText.quote(key));
            unknownLines.put(key, line.strip());
        } else {
            readAction(number, action, content.substring(equals + 1));
        }
    }

    private void readAction(int number, Action action, String value) {
        try {
            read.put(action.key(), action.boundTo(BindingText.parse(value)));
        } catch (IllegalArgumentException e) {
            problems.add(new BindingsException.Problem(number, String.valueOf(e.getMessage())));
        }
        Integer earlier = lineOfAction.put(action.key(), number);
        if (earlier != null) {
            warn(number, action.key() + " is also on line " + earlier + ", which does not count");
        }
    }

    private void warn(int number, String warning) {
        warnings.add(path + ", line " + number + ": " + warning);
    }

    /** Folded, and without its comment. */
    private static String contentOf(String line) {
        return BindingText.fold(line.indexOf('#') < 0 ? line : line.substring(0, line.indexOf('#')));
    }

    private static String textOf(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = requireSmall(in.readNBytes(MOST_BYTES + 1));
            String text = IOUtils.toString(
                    XmlStreamReader.builder().setByteArray(bytes).get());
            if (text.indexOf(0) >= 0) {
                throw new IOException("it is no text in UTF-8, or in UTF-16 with a byte-order mark");
            }
            return text.replace("\uFEFF", "");
        }
    }

    private static byte[] requireSmall(byte[] bytes) throws IOException {
        if (bytes.length > MOST_BYTES) {
            throw new IOException("it is larger than the limit of 1 MiB");
        }
        return bytes;
    }
}
