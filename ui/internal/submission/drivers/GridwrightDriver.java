import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The driver for Java: GridwrightDriver CLASSES FILE FUNCTION ARGUMENT... finds the function in whichever class has
 * it. It calls main with the arguments, and any other on the grid in input.txt, and then writes returned.txt.
 */
public class GridwrightDriver {
    public static void main(String[] args) throws Exception {
        boolean whole = args[2].equals("main");
        Object argument = whole ? Arrays.copyOfRange(args, 3, args.length) : readGrid(args[2].equals("solution"));
        List<String> classes = new ArrayList<>();
        listClasses(new File(args[0]), "", classes);
        Method method = find(classes, whole ? args[1].replace(".java", "") : "Solution", args[2], argument.getClass());
        if (method == null) {
            Files.write(Paths.get("missing.txt"), new byte[0]);
            return;
        }
        try {
            method.setAccessible(true);
            Object owner = Modifier.isStatic(method.getModifiers()) ? null : construct(method.getDeclaringClass());
            Object result = method.getParameterCount() == 0 ? method.invoke(owner) : method.invoke(owner, argument);
            if (!whole) {
                Files.write(Paths.get("returned.txt"), String.valueOf(result).getBytes("UTF-8"));
                System.exit(0);
            }
        } catch (InvocationTargetException failure) {
            printError(failure.getCause());
            System.exit(1);
        }
    }

    /** Returns an int[][] of numbers, or else a char[][]. */
    static Object readGrid(boolean numbers) throws Exception {
        String json = new String(Files.readAllBytes(Paths.get("input.txt")), "UTF-8");
        String[] rows = json.replaceAll("[\\[\",\\s]", "").split("]");
        int[][] board = new int[rows.length][];
        char[][] grid = new char[rows.length][];
        for (int y = 0; y < rows.length; y++) {
            grid[y] = rows[y].toCharArray();
            board[y] = new int[grid[y].length];
            for (int x = 0; x < grid[y].length; x++) board[y][x] = grid[y][x] - '0';
        }
        return numbers ? board : grid;
    }

    static void listClasses(File folder, String prefix, List<String> names) {
        File[] files = folder.listFiles();
        Arrays.sort(files);
        for (File file : files) {
            if (file.isDirectory()) listClasses(file, prefix + file.getName() + ".", names);
            else names.add(prefix + file.getName().replace(".class", ""));
        }
    }

    /** Returns the method of the preferred class, or else of the first that has it, or null. */
    static Method find(List<String> classes, String preferred, String name, Class<?> parameter) throws Exception {
        Method found = null;
        for (String className : classes) {
            Class<?> type = Class.forName(className, false, GridwrightDriver.class.getClassLoader());
            for (Method method : type.getDeclaredMethods()) {
                boolean fits = method.getParameterCount() == 1 && method.getParameterTypes()[0] == parameter
                    || method.getParameterCount() == 0 && name.equals("main");
                if (!fits || !method.getName().equals(name) || type == GridwrightDriver.class) continue;
                if (found == null || type.getSimpleName().equals(preferred)) found = method;
            }
        }
        return found;
    }

    /** Makes an object, within one of its outer class if it needs that. */
    static Object construct(Class<?> type) throws Exception {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(construct(outer));
    }

    /** Prints only the program's top frames, so that the error is still in view at the end of the output. */
    static void printError(Throwable error) {
        System.err.println(error);
        int left = 6;
        for (StackTraceElement frame : error.getStackTrace()) {
            if (!frame.getClassName().matches("(java|jdk|sun)\\..*|GridwrightDriver") && left-- > 0) System.err.println("  at " + frame);
        }
    }
}
