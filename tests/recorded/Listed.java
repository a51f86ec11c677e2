package study;

import java.util.*;

/** 살아 있는 포탑의 목록만 있고, 격자는 없다. */
public class Main {
    static final class Tower implements Comparable<Tower> {
        final int r, c;
        int power, last;
        boolean busy;

        Tower(int r, int c, int power) {
            super();
            this.r = r;
            this.c = c;
            this.power = power;
        }

        void add(int amount) {
            power += amount;
            busy = true;
        }

        @Override
        public int compareTo(Tower o) {
            int keys[] = {power - o.power, o.last - last, o.r + o.c - r - c}, tie[] = {o.c - c};
            for (int key : keys) if (key != 0) return key;
            return tie[0];
        }
    }

    static int n, m, turns;
    static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    static List<Tower> towers = new ArrayList<>();

    static Tower beside(Tower t, int d) {
        for (Tower o : towers) if (o.r == (t.r + STEPS[d][0] + n) % n && o.c == (t.c + STEPS[d][1] + m) % m) return o;
        return null;
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Main.n = in.nextInt();
        m = in.nextInt();
        turns = in.nextInt();
        for (int i = 0; i < n * m; i++) {
            int power = in.nextInt();
            if (power > 0) towers.add(new Tower(i / m, i % m, power));
        }
        int turn = 0;
        while (true) {
            Collections.sort(towers);
            if (++turn > turns || towers.size() < 2) break;
            Tower a = towers.get(0), v = towers.get(towers.size() - 1);
            a.add(n + m);
            a.last = turn;
            Map<Tower, Tower> from = new HashMap<Tower, Tower>();
            for (Deque<Tower> queue = new ArrayDeque<>(Arrays.asList(a)); !queue.isEmpty(); queue.poll())
                for (int d = 0; d < 4; d++) {
                    Tower to = beside(queue.peek(), d);
                    if (to != null && from.putIfAbsent(to, queue.peek()) == null) queue.add(to);
                }
            v.add(-a.power);
            if (from.containsKey(v)) for (Tower t = from.get(v); t != a; t = from.get(t)) t.add(-(a.power / 2));
            else for (int d = 0; d < 8; d++) if (beside(v, d) != null && beside(v, d) != a) beside(v, d).add(-(a.power / 2));
            towers.removeIf(t -> t.power <= 0);
            towers.forEach(t -> t.power += t.busy ? 0 : 1);
            towers.forEach(t -> t.busy = false);
        }
        System.out.println(towers.get(towers.size() - 1).power);
    }
}
