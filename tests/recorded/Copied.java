import java.util.*;

/** 턴마다 격자를 복사하고, 복사본에 공격한 뒤 원본과 바꾼다. */
public class Main {
    static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    static int n, m;
    static int[][] board, next, last;

    static int[][] duplicate(int[][] from) {
        int[][] to = new int[n][m];
        for (int i = 0; i < n * m; i++) to[i / m][i % m] = from[i / m][i % m];
        return to;
    }

    static int beside(int at, int d) {
        return (at / m + STEPS[d][0] + n) % n * m + (at % m + STEPS[d][1] + m) % m;
    }

    static long rank(int at) {
        int r = at / m, c = at % m;
        return board[r][c] * 10_000_000L - last[r][c] * 1000 - (r + c) * 10 - c;
    }

    static void hurt(int at, int damage) {
        next[at / m][at % m] = Math.max(0, next[at / m][at % m] - damage);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int turns = in.nextInt(), answer = 0;
        board = new int[n][m];
        last = new int[n][m];
        for (int i = 0; i < n * m; i++) board[i / m][i % m] = in.nextInt();
        for (int turn = 1; turn <= turns; turn++) {
            List<Integer> live = new ArrayList<>();
            for (int i = 0; i < n * m; i++) if (board[i / m][i % m] > 0) live.add(i);
            if (live.size() < 2) break;
            live.sort(Comparator.comparingLong(Main::rank));
            int a = live.get(0), v = live.get(live.size() - 1);
            int power = board[a / m][a % m] += n + m;
            last[a / m][a % m] = turn;
            Map<Integer, Integer> from = new HashMap<>();
            for (Deque<Integer> queue = new ArrayDeque<>(Arrays.asList(a)); !queue.isEmpty(); queue.poll())
                for (int d = 0; d < 4; d++) {
                    int to = beside(queue.peek(), d);
                    if (live.contains(to) && from.putIfAbsent(to, queue.peek()) == null) queue.add(to);
                }
            next = duplicate(board);
            hurt(v, power);
            if (from.containsKey(v)) for (int at = from.get(v); at != a; at = from.get(at)) hurt(at, power / 2);
            else for (int d = 0; d < 8; d++) if (beside(v, d) != a) hurt(beside(v, d), power / 2);
            for (int at : live) if (at != a && next[at / m][at % m] == board[at / m][at % m]) next[at / m][at % m]++;
            board = next;
        }
        for (int[] row : board) for (int power : row) answer = Math.max(answer, power);
        System.out.println(answer);
    }
}
