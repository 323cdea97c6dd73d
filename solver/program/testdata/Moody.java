import java.io.*;
import java.util.*;

/** Does what the first word of its input says. */
public class Moody {
    static int counted;
    static final long LARGE = 1L << 40;

    static int descend(int depth) {
        return depth == 0 ? 0 : descend(depth - 1) + 1;
    }

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        String mood = in.next();
        System.out.println(System.getProperty("rockpool.order", System.getenv("ROCKPOOL_ORDER")));
        System.out.println(counted++ + LARGE);
        List<long[]> hoard = new ArrayList<>();
        switch (mood) {
            case "close": in.close(); System.out.close(); break;
            case "device": System.out.println(new Scanner(new File("/dev/stdin")).nextLine()); break;
            case "direct": new FileOutputStream(FileDescriptor.out).close(); break;
            case "deep": System.out.println(descend(100000)); break;
            case "thread": new Thread(null, () -> System.out.println(descend(100000)), "", 1 << 26).start(); break;
            case "exit": try { System.exit(3); } finally { System.out.println("too late"); } break;
            case "halt": Runtime.getRuntime().halt(4); break;
            case "crash": hoard.get(0); break;
            case "loop": while (true) {}
            case "flood": while (true) System.out.println("1 ".repeat(1000));
            case "eat": while (true) hoard.add(new long[1 << 20]);
        }
    }
}
