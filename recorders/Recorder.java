package teenshark;

import java.awt.Point;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Logs a program's steps and the changes of its variables to stderr. It knows nothing of the puzzle.
 * {@code src/watch/recording.rs} has the format.
 */
public final class Recorder extends Thread {
    private static final int MAX_STEPS = 400_000;
    private static final int MAX_BYTES = 12 << 20;
    private static final long MAX_NANOSECONDS = 900_000_000;
    private static final int MAX_CALL_DEPTH = 150;
    private static final int MAX_ITEMS = 20;
    private static final int MAX_NESTING = 5;

    /** The variables of one call, or the static ones. */
    private static final class Scope {
        final Map<String, String> logged = new HashMap<>();
        String[] names = {};
        Object[] values = {};
    }

    private static final PrintStream STDERR = new PrintStream(new FileOutputStream(FileDescriptor.err));
    private static final StringBuilder LOG = new StringBuilder();
    private static final StringBuilder TEXT = new StringBuilder();
    private static final ArrayDeque<Scope> CALLS = new ArrayDeque<>();
    private static final Scope STATICS = new Scope();
    private static final List<Field> STATIC_FIELDS = new ArrayList<>();
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    private static final Map<String, String[]> SPLIT = new HashMap<>();
    private static final long START = System.nanoTime();
    private static boolean isPending;
    private static boolean hasThrown;
    private static int steps;
    private static int written;

    static {
        Runtime.getRuntime().addShutdownHook(new Recorder());
    }

    private Recorder() {}

    @Override
    public void run() {
        flush();
    }

    /** Called before each statement, and as each pass of a loop begins, with what is in scope. */
    public static void step(String event, boolean mayWrite, String names, Object[] values) {
        Scope scope = CALLS.peek();
        if (!SPLIT.containsKey(names)) SPLIT.put(names, names.split(" "));
        String[] now = SPLIT.get(names);
        for (int i = 0; i < scope.values.length; i++) {
            boolean hasLeft = i >= values.length || !now[i].equals(scope.names[i]);
            if (hasLeft && scope.logged.remove(scope.names[i]) != null) line("L" + scope.names[i]);
        }
        scope.names = now;
        scope.values = values;
        if (isPending || event.charAt(0) == 'I') look();
        line(event);
        isPending = mayWrite;
        if (++steps % 1024 == 0) {
            flush();
            if (steps > MAX_STEPS || written > MAX_BYTES || System.nanoTime() - START > MAX_NANOSECONDS) halt();
        }
    }

    public static void enter(String event, Class<?> owner) {
        if (CALLS.size() > MAX_CALL_DEPTH) halt();
        for (Class<?> outer = owner; outer != null; outer = outer.getEnclosingClass()) fields(outer);
        if (CALLS.isEmpty()) lookAtStatics();
        line(event);
        CALLS.push(new Scope());
        isPending = true;
    }

    public static void thrown() {
        hasThrown = true;
    }

    public static void leave() {
        if (isPending) look();
        line(hasThrown ? "X" : "R");
        CALLS.pop();
        hasThrown = false;
        isPending = true;
    }

    public static int result(int value) {
        line("Lreturn " + value);
        return value;
    }

    private static void look() {
        Scope scope = CALLS.peek();
        for (int i = 0; i < scope.values.length; i++) lookAt(scope, 'L', scope.names[i], scope.values[i]);
        lookAtStatics();
    }

    private static void lookAtStatics() {
        // By index, as looking may come upon further classes.
        for (int i = 0; i < STATIC_FIELDS.size(); i++) {
            Field field = STATIC_FIELDS.get(i);
            lookAt(STATICS, 'G', field.getName(), get(field, null));
        }
    }

    private static void lookAt(Scope scope, char tag, String name, Object value) {
        TEXT.setLength(0);
        describe(value, 0);
        String before = scope.logged.get(name);
        if (before == null || !before.contentEquals(TEXT)) {
            scope.logged.put(name, TEXT.toString());
            line(tag + name + TEXT);
        }
    }

    private static void describe(Object value, int nesting) {
        TEXT.append(' ');
        if (value instanceof Number) {
            TEXT.append(((Number) value).longValue());
        } else if (value instanceof Boolean) {
            TEXT.append((Boolean) value ? 1 : 0);
        } else if (value == null || nesting == MAX_NESTING) {
            TEXT.append('?');
        } else if (value instanceof int[]) {
            int[] items = (int[]) value;
            open('[', value);
            for (int i = 0; i < Math.min(items.length, MAX_ITEMS); i++) TEXT.append(' ').append(items[i]);
            TEXT.append(" ]");
        } else if (value.getClass().isArray()) {
            open('[', value);
            for (int i = 0; i < Math.min(Array.getLength(value), MAX_ITEMS); i++) describe(Array.get(value, i), nesting + 1);
            TEXT.append(" ]");
        } else if (value.getClass().getClassLoader() == Recorder.class.getClassLoader() || value instanceof Point) {
            open('{', value);
            for (Field field : fields(value.getClass())) {
                TEXT.append(' ').append(field.getName());
                describe(get(field, value), nesting + 1);
            }
            TEXT.append(" }");
        } else if (value instanceof java.util.Collection) {
            open('[', value);
            Iterator<?> items = ((Iterable<?>) value).iterator();
            for (int i = 0; i < MAX_ITEMS && items.hasNext(); i++) describe(items.next(), nesting + 1);
            TEXT.append(" ]");
        } else if (value instanceof Map && ((Map<?, ?>) value).size() <= MAX_ITEMS) {
            open('{', value);
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                TEXT.append(' ').append(entry.getKey() instanceof Number ? entry.getKey() : "_");
                describe(entry.getValue(), nesting + 1);
            }
            TEXT.append(" }");
        } else {
            TEXT.append('?');
        }
    }

    private static void open(char bracket, Object value) {
        TEXT.append(bracket).append(System.identityHashCode(value));
    }

    /** A class's instance fields. The static ones of the program's classes are watched from now on. */
    private static List<Field> fields(Class<?> type) {
        if (!FIELDS.containsKey(type)) {
            boolean isOwn = type.getClassLoader() == Recorder.class.getClassLoader();
            boolean hasParent = type.getSuperclass() != null;
            List<Field> fields = new ArrayList<>(hasParent ? fields(type.getSuperclass()) : new ArrayList<Field>());
            for (Field field : isOwn || type == Point.class ? type.getDeclaredFields() : new Field[0]) {
                boolean isStatic = Modifier.isStatic(field.getModifiers());
                if (isOwn) field.setAccessible(true);
                if (!field.isSynthetic() && (isOwn || !isStatic)) (isStatic ? STATIC_FIELDS : fields).add(field);
            }
            FIELDS.put(type, fields);
        }
        return FIELDS.get(type);
    }

    private static Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException hidden) {
            return null;
        }
    }

    private static void line(String text) {
        LOG.append("\n\u001e").append(text);
    }

    private static void flush() {
        byte[] bytes = LOG.append('\n').toString().getBytes(StandardCharsets.UTF_8);
        STDERR.write(bytes, 0, bytes.length);
        written += bytes.length;
        LOG.setLength(0);
    }

    private static void halt() {
        line("!");
        flush();
        Runtime.getRuntime().halt(0);
    }
}
