import java.io.*;
import java.util.*;

public class Main {
    static class Tower {
        int r, c, power, time;
        boolean involved;

        Tower(int r, int c, int power) {
            this.r = r;
            this.c = c;
            this.power = power;
        }
    }

    static class Node {
        Tower tower;
        Node prev;

        Node(Tower tower, Node prev) {
            this.tower = tower;
            this.prev = prev;
        }
    }

    static int N, M, K;
    static Tower[][] map;
    static List<Tower> towers = new ArrayList<>();
    static int[][] deltas = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());
        map = new Tower[N][M];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < M; j++) {
                map[i][j] = new Tower(i, j, Integer.parseInt(st.nextToken()));
                if (map[i][j].power > 0) towers.add(map[i][j]);
            }
        }

        for (int turn = 1; turn <= K; turn++) {
            Tower attacker = pickAttacker();
            attacker.power += N + M;
            attacker.time = turn;
            attacker.involved = true;
            Tower target = pickTarget(attacker);

            List<Tower> route = findRoute(attacker, target);
            if (route == null) route = blast(attacker, target);
            int damage = attacker.power;
            hit(target, damage);
            for (Tower t : route) hit(t, damage / 2);

            maintain();
            if (towers.size() <= 1) break;
        }

        int answer = 0;
        for (Tower t : towers) answer = Math.max(answer, t.power);
        System.out.println(answer);
    }

    static Tower pickAttacker() {
        PriorityQueue<Tower> pq = new PriorityQueue<>(new Comparator<Tower>() {
            @Override
            public int compare(Tower a, Tower b) {
                if (a.power != b.power) return a.power - b.power;
                if (a.time != b.time) return b.time - a.time;
                if (a.r + a.c != b.r + b.c) return (b.r + b.c) - (a.r + a.c);
                return b.c - a.c;
            }
        });
        pq.addAll(towers);
        return pq.poll();
    }

    static Tower pickTarget(Tower attacker) {
        PriorityQueue<Tower> pq = new PriorityQueue<>(new Comparator<Tower>() {
            @Override
            public int compare(Tower o1, Tower o2) {
                if (o1.power != o2.power) return Integer.compare(o2.power, o1.power);
                if (o1.time != o2.time) return Integer.compare(o1.time, o2.time);
                if (o1.r + o1.c != o2.r + o2.c) return Integer.compare(o1.r + o1.c, o2.r + o2.c);
                return Integer.compare(o1.c, o2.c);
            }
        });
        pq.addAll(towers);
        pq.remove(attacker);
        return pq.poll();
    }

    // 두 포탑 사이에 있는 포탑들. 경로가 없으면 null
    static List<Tower> findRoute(Tower from, Tower to) {
        boolean[][] visited = new boolean[N][M];
        Queue<Node> queue = new ArrayDeque<>();
        queue.add(new Node(from, null));
        visited[from.r][from.c] = true;
        while (!queue.isEmpty()) {
            Node cur = queue.poll();
            if (cur.tower == to) {
                List<Tower> between = new ArrayList<>();
                for (Node p = cur.prev; p != null; p = p.prev) {
                    if (p.tower != from) between.add(p.tower);
                }
                return between;
            }
            for (int[] d : deltas) {
                int nr = (cur.tower.r + d[0] + N) % N;
                int nc = (cur.tower.c + d[1] + M) % M;
                if (visited[nr][nc] || map[nr][nc].power == 0) continue;
                visited[nr][nc] = true;
                queue.add(new Node(map[nr][nc], cur));
            }
        }
        return null;
    }

    static List<Tower> blast(Tower attacker, Tower target) {
        List<Tower> around = new ArrayList<>();
        for (int i = -1; i <= 1; i++) {
            for (int j = -1; j <= 1; j++) {
                Tower t = map[(target.r + i + N) % N][(target.c + j + M) % M];
                if (t == target || t == attacker) continue;
                if (t.power > 0) around.add(t);
            }
        }
        return around;
    }

    static void hit(Tower t, int damage) {
        t.power = Math.max(0, t.power - damage);
        t.involved = true;
    }

    static void maintain() {
        towers.clear();
        for (Tower[] row : map) {
            for (Tower t : row) {
                if (t.power > 0 && !t.involved) t.power++;
                if (t.power > 0) towers.add(t);
                t.involved = false;
            }
        }
    }
}
