package gridstep;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Runs a program on one input after another, and loads its classes anew for each.
 * src/runner/shared_jvm.rs describes the requests. It builds on Java 8.
 */
public final class GridstepHost {
    private GridstepHost() {}

    /** A standard stream that outlives a program which closes it. */
    private static final class Kept extends FileOutputStream {
        Kept(FileDescriptor stream) {
            super(stream);
        }

        @Override
        public void close() {}
    }

    /** The arguments are the folder of the classes, and the class that holds `main`. */
    public static void main(String[] arguments) throws Throwable {
        DataInputStream requests = new DataInputStream(System.in);
        URL[] classes = {new File(arguments[0]).getCanonicalFile().toURI().toURL()};
        Kept out = new Kept(FileDescriptor.out);
        Kept err = new Kept(FileDescriptor.err);
        while (requests.read() >= 0) {
            for (int count = requests.readInt(); count > 0; count--) {
                System.setProperty(new String(bytes(requests), "UTF-8"), new String(bytes(requests), "UTF-8"));
            }
            System.setIn(new ByteArrayInputStream(bytes(requests)));
            System.setOut(new PrintStream(out, false, "UTF-8"));
            System.setErr(new PrintStream(err, false, "UTF-8"));
            Throwable thrown = run(classes, arguments[1]);
            // With a thread still running, or the stack or the heap used up, this JVM ends as the program's own would.
            if (Thread.activeCount() > 1 || thrown instanceof VirtualMachineError) {
                if (thrown != null) {
                    throw thrown;
                }
                return;
            }
            if (thrown != null) {
                Thread.currentThread().getThreadGroup().uncaughtException(Thread.currentThread(), thrown);
            }
            Thread hook = (Thread) System.getProperties().remove("gridstep.hook");
            if (hook != null && Runtime.getRuntime().removeShutdownHook(hook)) {
                hook.run();
            }
            byte[] mark = (thrown == null ? "\0gridstep status 0" : "\0gridstep status 1").getBytes("UTF-8");
            out.write(mark);
            err.write(mark);
        }
    }

    private static byte[] bytes(DataInputStream requests) throws IOException {
        byte[] bytes = new byte[requests.readInt()];
        requests.readFully(bytes);
        return bytes;
    }

    /** Gives what the program threw, or null. */
    private static Throwable run(URL[] classes, String name) throws ReflectiveOperationException {
        // The system's loader would keep the classes, and with them their static fields.
        ClassLoader library = ClassLoader.getSystemClassLoader().getParent();
        Method main = new URLClassLoader(classes, library).loadClass(name).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
            return null;
        } catch (InvocationTargetException wrapped) {
            return wrapped.getCause();
        } catch (ExceptionInInitializerError error) {
            return error;
        }
    }
}
