package teenshark;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;

/**
 * Runs a program on one board after another, each with a class loader of its own and so with new
 * static fields. Usage: {@code Host FOLDER CLASS BOARD_FILE MARK}
 *
 * <p>What a loader cannot isolate ends the JVM, and the judge goes on with a process for each board:
 * {@code System.exit}, a thread left running, and any class outside the plain part of the library.
 */
public final class Host extends ClassLoader implements Runnable {
    private static final String[] PLAIN = {
        "java.lang.", "java.util.", "java.io.", "java.math.", "java.text.", "java.awt.Point",
        "sun.reflect.", "jdk.internal.reflect.",
    };
    private static final String[] NOT_PLAIN = {
        "java.lang.Runtime.", "java.lang.ProcessBuilder.", "java.lang.ClassLoader.", "java.lang.reflect.",
        "java.io.FileDescriptor.", "java.io.Console.", "java.util.Locale.", "java.util.TimeZone.",
        "java.util.concurrent.", "java.util.logging.",
    };
    private static final Map<String, byte[]> BYTES = new HashMap<>();
    private static Path classes;

    private final String mainClass;
    private int status = 1;

    private Host(String mainClass) {
        super(null);
        this.mainClass = mainClass;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        classes = Paths.get(args[0]);
        InputStream requests = System.in;
        byte[] mark = (args[3] + '\0').getBytes(StandardCharsets.UTF_8);
        Properties properties = System.getProperties();
        FileOutputStream out = unclosable(FileDescriptor.out);
        FileOutputStream err = unclosable(FileDescriptor.err);
        while (true) {
            out.write(mark);
            err.write(mark);
            if (requests.read() < 0) return;
            try (InputStream board = new FileInputStream(args[2])) {
                // Buffered as the JVM's own are, so that what is never flushed is lost here too.
                System.setIn(new BufferedInputStream(board));
                System.setOut(new PrintStream(new BufferedOutputStream(out), true));
                System.setErr(new PrintStream(new BufferedOutputStream(err), true));
                System.setProperties((Properties) properties.clone());
                mark[mark.length - 1] = (byte) new Host(args[1]).play();
            }
        }
    }

    /** Runs the program until its last thread ends, and returns the exit code. */
    private int play() throws InterruptedException {
        Thread[] threads = {new Thread(this, "main"), null};
        threads[0].start();
        threads[0].join();
        while (Thread.enumerate(threads) > 1) {
            Thread other = threads[threads[0] == Thread.currentThread() ? 1 : 0];
            if (other.isDaemon()) giveUp();
            other.join();
        }
        return status;
    }

    @Override
    public void run() {
        try {
            Method main = Class.forName(mainClass, false, this).getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers())) giveUp();
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            status = 0;
        } catch (ClassNotFoundException | NoSuchMethodException missing) {
            giveUp();
        } catch (ReflectiveOperationException | ExceptionInInitializerError thrown) {
            status = 1;
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (startsWithAny(name + '.', NOT_PLAIN)) giveUp();
        if (startsWithAny(name, PLAIN)) return Class.forName(name);
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) return loaded;
        if (!BYTES.containsKey(name)) BYTES.put(name, read(name));
        return defineClass(name, BYTES.get(name), 0, BYTES.get(name).length);
    }

    private static byte[] read(String name) {
        try {
            byte[] bytes = Files.readAllBytes(classes.resolve(name.replace('.', '/') + ".class"));
            String constants = new String(bytes, StandardCharsets.ISO_8859_1);
            boolean opensOwnStreams = constants.contains("/dev/");
            // Each JVM draws the order of `Set.of` and `Map.of` once.
            boolean dependsOnSalt = (constants.contains(")Ljava/util/Set;") || constants.contains(")Ljava/util/Map;"))
                && (constants.contains("\0\2of") || constants.contains("ofEntries") || constants.contains("\0\6copyOf"));
            if (!opensOwnStreams && !dependsOnSalt) return bytes;
        } catch (IOException notTheProgramsOwn) {
            // Then it is a part of the library that is not plain.
        }
        giveUp();
        return new byte[0];
    }

    private static boolean startsWithAny(String name, String[] prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) return true;
        }
        return false;
    }

    private static FileOutputStream unclosable(FileDescriptor descriptor) {
        return new FileOutputStream(descriptor) {
            @Override
            public void close() {}
        };
    }

    private static void giveUp() {
        Runtime.getRuntime().halt(1);
    }
}
