package gridstep;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Logs a Java program's writes. src/record/log.rs describes the log and the settings.
 *
 * <p>It builds on Java 8. It has no lambda and joins no strings with +, as either slows the start of every run.
 */
public final class GridstepLog extends Thread {
    private static final int MAX_SITES = 8192;
    private static final int MAX_PATH = 3;
    private static final int ITEM_FIELDS = 6;
    private static final String[] SETTINGS = System.getProperty("GRIDSTEP_RECORD", System.getenv("GRIDSTEP_RECORD")).split(" ");
    private static final int BUDGET = Integer.parseInt(SETTINGS[0]);
    private static final int SIDE = Integer.parseInt(SETTINGS[1]);
    private static final int[] SITE_ROOM = new int[MAX_SITES];
    private static final int[][] PATHS = new int[MAX_SITES][MAX_PATH];
    private static final boolean[] DEPTH_KNOWN = new boolean[MAX_SITES];
    private static final StringBuilder LINES = new StringBuilder();
    private static final PrintStream OUT = new PrintStream(new FileOutputStream(FileDescriptor.err));
    private static final Map<Object, Long> IDS = new IdentityHashMap<>();
    private static final Map<Class<?>, List<Field>> FIELDS = new IdentityHashMap<>();
    private static int room = Integer.parseInt(SETTINGS[3]);
    private static int steps;
    private static long since;
    private static Pending pending;

    /** A write that has begun. Its right side may hold other writes, so they form a stack. */
    private static final class Pending {
        int site, slot, caller;
        int[] path = {};
        Object owner;
        Long old;
        Pending outer;
    }

    static {
        Arrays.fill(SITE_ROOM, Integer.parseInt(SETTINGS[2]));
        for (int site = 0; site < SETTINGS[4].length(); site++) {
            SITE_ROOM[site] *= SETTINGS[4].charAt(site) == '1' ? 0 : 1;
        }
        Thread hook = new GridstepLog();
        Runtime.getRuntime().addShutdownHook(hook);
        // A shared JVM does not end with the program, so its host runs the hook.
        System.getProperties().put("gridstep.hook", hook);
    }

    @Override
    public void run() {
        flush('.');
    }

    private static StringBuilder line(char kind) {
        return LINES.append("\n\1").append(kind);
    }

    private static void flush(char last) {
        OUT.print(line(last).append('\n'));
        LINES.setLength(0);
    }

    /** Counts one pass of a loop, or one call of a recursive function. */
    public static boolean tick(int site) {
        // Steps that grow slow, as when each copies a longer path, spend half the budget a second.
        if (++steps % 256 == 0 && (steps == 256 || System.nanoTime() - since > 1_000_000_000L)) {
            since = System.nanoTime();
            if (steps > 256) {
                steps = steps < BUDGET / 2 ? BUDGET / 2 : BUDGET;
            }
        }
        if (steps == BUDGET / 2) {
            Arrays.fill(DEPTH_KNOWN, false);
            flush('?');
        }
        if (!DEPTH_KNOWN[site]) {
            DEPTH_KNOWN[site] = true;
            line('^').append(' ').append(site).append(' ').append(new Throwable().getStackTrace().length);
        }
        if (steps >= BUDGET) {
            flush('!');
            Runtime.getRuntime().halt(0);
        }
        if (SITE_ROOM[site] > 0) {
            SITE_ROOM[site]--;
            line('+').append(' ').append(site);
        }
        return false;
    }

    /** Passes on an index. The last one of an array's element completes the write that `owner` began. */
    public static int key(int site, int axis, int index) {
        PATHS[site][axis] = index;
        if (pending != null && pending.site == site && pending.path.length == axis + 1 && pending.slot < 0) {
            pending.path[axis] = index;
            pending.slot = index;
            pending.old = number(get(pending.owner, index));
        }
        return index;
    }

    /** Begins a write to an object's field, or with no field to an array's element. */
    public static <T> T owner(int site, int rank, String field, T owner) {
        if (SITE_ROOM[site] > 0 && room > 0 && owner != null) {
            Pending write = new Pending();
            write.site = site;
            write.slot = -1;
            write.owner = owner;
            write.path = Arrays.copyOf(PATHS[site], rank);
            write.outer = pending;
            List<Field> fields = fields(owner);
            for (int slot = 0; slot < fields.size(); slot++) {
                if (fields.get(slot).getName().equals(field)) {
                    write.slot = slot;
                    write.old = number(get(owner, slot));
                }
            }
            pending = write;
        }
        return owner;
    }

    /** Begins a write to a field of `this`, which must keep its form if the field is final. */
    public static int self(int site, String field, Object self) {
        owner(site, 0, field, self);
        return site;
    }

    /** Logs the site's pending write, or with none, the array that was given a name. */
    public static <T> T written(int site, T value) {
        if (pending != null && pending.site == site) {
            Pending write = pending;
            pending = write.outer;
            if (write.slot >= 0) {
                log(write, write.owner, write.slot, write.path, write.old, get(write.owner, write.slot));
            }
        } else if (SITE_ROOM[site] > 0 && value != null && value.getClass().isArray()) {
            Pending write = new Pending();
            write.site = site;
            log(write, null, 0, write.path, null, value);
        }
        return value;
    }

    /** Logs a number, or every number inside an array or an object. */
    private static void log(Pending write, Object owner, int slot, int[] path, Long old, Object value) {
        boolean tooFar = path.length > MAX_PATH
                || path.length > 1 && (path[1] > SIDE || path[0] > (path[1] < ITEM_FIELDS ? SIDE * SIDE : SIDE));
        if (tooFar || room <= 0 || SITE_ROOM[write.site] <= 0) {
            return;
        }
        Long number = number(value);
        if (number == null) {
            boolean isArray = value.getClass().isArray();
            int count = isArray ? Math.min(Array.getLength(value), path.length > 0 ? SIDE : SIDE * SIDE) : fields(value).size();
            for (int at = 0; at < count; at++) {
                int[] longer = Arrays.copyOf(path, path.length + 1);
                longer[path.length] = at;
                if (isArray || number(get(value, at)) != null) {
                    log(write, value, at, longer, null, get(value, at));
                }
            }
            return;
        }
        IDS.putIfAbsent(owner, IDS.size() + 1L);
        line('=').append(' ').append(write.site).append(' ').append(caller(write)).append(' ');
        LINES.append((IDS.get(owner) << 32) + slot).append(' ').append(old == null ? "-" : old).append(' ').append(number);
        for (int index : path) {
            LINES.append(' ').append(index);
        }
        SITE_ROOM[write.site]--;
        steps = 0;
        if (--room == 0) {
            flush('~');
        }
    }

    private static int caller(Pending write) {
        if (write.caller == 0) {
            StackTraceElement[] calls = new Throwable().getStackTrace();
            int at = 0;
            while (calls[at].getClassName().equals(GridstepLog.class.getName())) {
                at++;
            }
            boolean isOwn = at + 1 < calls.length && !isLibrary(calls[at + 1].getClassName());
            write.caller = isOwn ? calls[at + 1].getLineNumber() : -1;
        }
        return Math.max(write.caller, 0);
    }

    private static boolean isLibrary(String name) {
        return name.startsWith("java.") || name.startsWith("jdk.") || name.startsWith("sun.");
    }

    /** A character is its code, and null is 0. */
    private static Long number(Object value) {
        if (value == null || value instanceof Boolean) {
            return Boolean.TRUE.equals(value) ? 1L : 0L;
        }
        if (value instanceof Character || value instanceof String) {
            return value.toString().length() == 1 ? (long) value.toString().charAt(0) : 0L;
        }
        return value instanceof Number ? Long.valueOf(((Number) value).longValue()) : null;
    }

    private static Object get(Object owner, int slot) {
        try {
            return owner.getClass().isArray() ? Array.get(owner, slot) : fields(owner).get(slot).get(owner);
        } catch (IllegalAccessException | IndexOutOfBoundsException expected) {
            // The program's own access comes next, and fails with its own message.
            return null;
        }
    }

    /** The fields of an object of the program's own classes. */
    private static List<Field> fields(Object owner) {
        List<Field> fields = FIELDS.get(owner.getClass());
        if (fields == null) {
            fields = new ArrayList<>();
            for (Class<?> type = owner.getClass(); type.getClassLoader() != null; type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())) {
                        field.setAccessible(true);
                        fields.add(field);
                    }
                }
            }
            FIELDS.put(owner.getClass(), fields);
        }
        return fields;
    }
}
