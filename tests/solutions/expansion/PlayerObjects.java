import java.io.*;
import java.util.*;

public class Main {
    static class Player {
        int speed, castles;
        Queue<int[]> queue = new ArrayDeque<>();
    }

    static int N, M, P;
    static boolean[][] visited;
    static Player[] players;
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        P = Integer.parseInt(st.nextToken());

        players = new Player[P];
        st = new StringTokenizer(br.readLine());
        for (int i = 0; i < P; i++) {
            players[i] = new Player();
            players[i].speed = Integer.parseInt(st.nextToken());
        }

        visited = new boolean[N][M];
        Queue<Player> turns = new ArrayDeque<>(Arrays.asList(players));
        for (int r = 0; r < N; r++) {
            String line = br.readLine();
            for (int c = 0; c < M; c++) {
                char ch = line.charAt(c);
                if (ch == '#') {
                    visited[r][c] = true;
                } else if (ch != '.') {
                    build(players[ch - '1'], r, c);
                }
            }
        }

        // 더 확장할 수 없는 플레이어는 차례에서 뺀다
        while (!turns.isEmpty()) {
            Player now = turns.poll();
            expand(now);
            if (!now.queue.isEmpty()) turns.add(now);
        }

        StringBuilder sb = new StringBuilder();
        for (Player player : players) sb.append(player.castles).append(' ');
        System.out.println(sb);
    }

    static void build(Player player, int r, int c) {
        visited[r][c] = true;
        player.castles++;
        player.queue.add(new int[] {r, c});
    }

    static boolean isIn(int r, int c) {
        return r >= 0 && r < N && c >= 0 && c < M;
    }

    static void expand(Player player) {
        for (int step = 0; step < player.speed; step++) {
            int size = player.queue.size();
            if (size == 0) return;
            while (size-- > 0) {
                int[] cur = player.queue.poll();
                for (int d = 0; d < 4; d++) {
                    int nr = cur[0] + dr[d];
                    int nc = cur[1] + dc[d];
                    if (isIn(nr, nc) && !visited[nr][nc]) build(player, nr, nc);
                }
            }
        }
    }
}
