package teenshark;

import java.awt.Point;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Logs a program's steps and the values of its expressions to stderr. It knows nothing of the puzzle.
 * {@code src/watch/trace/reader.rs} has the format.
 */
public final class Recorder extends Thread {
    private static final int MAX_BYTES = 12 << 20;
    private static final int BYTES_PER_FLUSH = 1 << 16;
    private static final int MAX_CALL_DEPTH = 150;
    private static final int MAX_ITEMS = 32;
    private static final int MAX_NESTING = 6;

    /** What a statement may change, at its depth of calls. */
    private static final class Touched {
        final int site;
        final int depth = Recorder.depth;
        final Object value;

        Touched(int site, Object value) {
            this.site = site;
            this.value = value;
        }
    }

    private static final PrintStream STDERR = new PrintStream(new FileOutputStream(FileDescriptor.err));
    private static final StringBuilder LOG = new StringBuilder();
    private static final Map<Object, Integer> KNOWN = new IdentityHashMap<>();
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    private static final List<Touched> TOUCHED = new ArrayList<>();
    private static boolean hasThrown;
    private static int depth;
    private static int written;

    static {
        Runtime.getRuntime().addShutdownHook(new Recorder());
    }

    private Recorder() {}

    @Override
    public void run() {
        flush();
    }

    /** Called before each statement, and as each pass of a loop begins. */
    public static void step(char event, int id) {
        settle();
        line(event).append(id);
        if (LOG.length() > BYTES_PER_FLUSH) flush();
        if (written > MAX_BYTES) halt();
    }

    public static void enter(int function) {
        if (++depth > MAX_CALL_DEPTH) halt();
        line('C').append(function);
    }

    public static void thrown() {
        hasThrown = true;
    }

    public static void leave() {
        settle();
        line(hasThrown ? 'X' : 'R');
        hasThrown = false;
        depth--;
    }

    /** The site is complemented if a library may change the value. */
    public static <T> T value(int site, T value) {
        line('V').append(site < 0 ? ~site : site);
        show(value, 0);
        if (site < 0 && KNOWN.containsKey(value)) TOUCHED.add(new Touched(~site, value));
        return value;
    }

    // A primitive has to come back as what it is: boxed, `==` would compare identities.
    public static int value(int site, int value) { return value(site, Integer.valueOf(value)); }
    public static long value(int site, long value) { return value(site, Long.valueOf(value)); }
    public static short value(int site, short value) { return value(site, Short.valueOf(value)); }
    public static byte value(int site, byte value) { return value(site, Byte.valueOf(value)); }
    public static char value(int site, char value) { return value(site, Character.valueOf(value)); }
    public static float value(int site, float value) { return value(site, Float.valueOf(value)); }
    public static double value(int site, double value) { return value(site, Double.valueOf(value)); }
    public static boolean value(int site, boolean value) { return value(site, Boolean.valueOf(value)); }

    /** Describes anew what the statement may have changed. */
    public static void settle() {
        while (!TOUCHED.isEmpty() && TOUCHED.get(TOUCHED.size() - 1).depth >= depth) {
            Touched touched = TOUCHED.remove(TOUCHED.size() - 1);
            line('T').append(touched.site).append(' ');
            describe(touched.value, 0);
        }
    }

    /** An object is described when it is first seen, and named by its number from then on. */
    private static void show(Object value, int nesting) {
        LOG.append(' ');
        if (value instanceof Integer) {
            LOG.append(((Integer) value).intValue());
        } else if (value == null || value instanceof Boolean || value instanceof Number) {
            LOG.append(value);
        } else if (value instanceof Character) {
            LOG.append((int) (Character) value);
        } else if (KNOWN.containsKey(value)) {
            LOG.append('#').append(KNOWN.get(value).intValue());
        } else if (value instanceof String && isNumber((String) value)) {
            LOG.append((String) value);
        } else {
            describe(value, nesting);
        }
    }

    private static boolean isNumber(String text) {
        for (int i = 0; i < text.length(); i++) if (!Character.isDigit(text.charAt(i))) return false;
        return !text.isEmpty();
    }

    private static void describe(Object value, int nesting) {
        if (nesting == MAX_NESTING) {
            LOG.append('?');
        } else if (value.getClass().isArray()) {
            open('[', value);
            for (int i = 0; i < Math.min(Array.getLength(value), MAX_ITEMS); i++) show(Array.get(value, i), nesting + 1);
            LOG.append(" ]");
        } else if (value.getClass().getClassLoader() == Recorder.class.getClassLoader() || value instanceof Point) {
            open('{', value);
            for (Field field : fields(value.getClass())) {
                LOG.append(' ').append(field.getName());
                show(get(field, value), nesting + 1);
            }
            LOG.append(" }");
        } else if (value instanceof Collection) {
            open('[', value);
            Iterator<?> items = ((Iterable<?>) value).iterator();
            for (int i = 0; i < MAX_ITEMS && items.hasNext(); i++) show(items.next(), nesting + 1);
            LOG.append(" ]");
        } else if (value instanceof Map && ((Map<?, ?>) value).size() <= MAX_ITEMS) {
            open('{', value);
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                LOG.append(' ').append(entry.getKey() instanceof Number ? entry.getKey() : "_");
                show(entry.getValue(), nesting + 1);
            }
            LOG.append(" }");
        } else {
            LOG.append('?');
        }
    }

    private static void open(char bracket, Object value) {
        KNOWN.putIfAbsent(value, KNOWN.size());
        LOG.append(bracket).append(KNOWN.get(value).intValue());
    }

    /** A class's instance fields, as far as they may be read. */
    private static List<Field> fields(Class<?> type) {
        if (!FIELDS.containsKey(type)) {
            boolean isOwn = type.getClassLoader() == Recorder.class.getClassLoader();
            boolean hasParent = type.getSuperclass() != null;
            List<Field> fields = new ArrayList<>(hasParent ? fields(type.getSuperclass()) : new ArrayList<Field>());
            for (Field field : isOwn || type == Point.class ? type.getDeclaredFields() : new Field[0]) {
                if (isOwn) field.setAccessible(true);
                if (!field.isSynthetic() && !Modifier.isStatic(field.getModifiers())) fields.add(field);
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

    private static StringBuilder line(char event) {
        return LOG.append("\n\u001e").append(event);
    }

    private static void flush() {
        byte[] bytes = LOG.append('\n').toString().getBytes(StandardCharsets.UTF_8);
        STDERR.write(bytes, 0, bytes.length);
        written += bytes.length;
        LOG.setLength(0);
    }

    private static void halt() {
        line('!');
        flush();
        Runtime.getRuntime().halt(0);
    }
}
