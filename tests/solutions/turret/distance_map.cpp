#include <cstdio>
#include <cstring>

struct Pos {
    int r, c;
};

int N, M, K;
int A[12][12];
int lastTurn[12][12];
int related[12][12];
int dist[12][12];
const int dr[8] = {0, 1, 0, -1, 1, 1, -1, -1};
const int dc[8] = {1, 0, -1, 0, 1, -1, 1, -1};

Pos step(Pos p, int d) {
    Pos q = {p.r + dr[d], p.c + dc[d]};
    if (q.r < 1) q.r = N;
    if (q.r > N) q.r = 1;
    if (q.c < 1) q.c = M;
    if (q.c > M) q.c = 1;
    return q;
}

bool same(Pos a, Pos b) { return a.r == b.r && a.c == b.c; }

Pos findAttacker() {
    Pos best = {0, 0};
    int minPower = 987654321;
    for (int r = 1; r <= N; r++) {
        for (int c = 1; c <= M; c++) {
            if (A[r][c] <= 0 || A[r][c] > minPower) continue;
            bool change;
            if (A[r][c] < minPower) change = true;
            else if (lastTurn[r][c] != lastTurn[best.r][best.c]) change = lastTurn[r][c] > lastTurn[best.r][best.c];
            else if (r + c != best.r + best.c) change = r + c > best.r + best.c;
            else change = c > best.c;
            if (change) {
                minPower = A[r][c];
                best = {r, c};
            }
        }
    }
    return best;
}

bool stronger(Pos a, Pos b) {
    if (A[a.r][a.c] != A[b.r][b.c]) return A[a.r][a.c] > A[b.r][b.c];
    if (lastTurn[a.r][a.c] != lastTurn[b.r][b.c]) return lastTurn[a.r][a.c] < lastTurn[b.r][b.c];
    if (a.r + a.c != b.r + b.c) return a.r + a.c < b.r + b.c;
    return a.c < b.c;
}

Pos findTarget(Pos atk) {
    Pos best = {0, 0};
    for (int r = 1; r <= N; r++) {
        for (int c = 1; c <= M; c++) {
            Pos p = {r, c};
            if (A[r][c] <= 0 || same(p, atk)) continue;
            if (stronger(p, best)) best = p;
        }
    }
    return best;
}

void bfs(Pos start) {
    Pos queue[150];
    int head = 0, tail = 0;
    memset(dist, -1, sizeof(dist));
    dist[start.r][start.c] = 0;
    queue[tail++] = start;
    while (head < tail) {
        Pos cur = queue[head++];
        for (int d = 0; d < 4; d++) {
            Pos nxt = step(cur, d);
            if (A[nxt.r][nxt.c] <= 0 || dist[nxt.r][nxt.c] != -1) continue;
            dist[nxt.r][nxt.c] = dist[cur.r][cur.c] + 1;
            queue[tail++] = nxt;
        }
    }
}

// 우하좌상 순서로, 거리가 1 줄어드는 첫 칸
Pos closer(Pos p) {
    for (int d = 0; d < 4; d++) {
        Pos q = step(p, d);
        if (dist[q.r][q.c] == dist[p.r][p.c] - 1) return q;
    }
    return p;
}

void attack(Pos atk, Pos tgt) {
    int power = A[atk.r][atk.c];
    int half = power / 2;
    bfs(tgt);
    if (dist[atk.r][atk.c] != -1) {
        for (Pos p = closer(atk); dist[p.r][p.c] > 0; p = closer(p)) {
            A[p.r][p.c] -= half;
            related[p.r][p.c] = 1;
        }
    } else {
        for (int d = 0; d < 8; d++) {
            Pos s = step(tgt, d);
            if (same(s, atk)) continue;
            A[s.r][s.c] -= half;
            related[s.r][s.c] = 1;
        }
    }
    A[tgt.r][tgt.c] -= power;
    related[tgt.r][tgt.c] = 1;
}

int countAlive() {
    int cnt = 0;
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= M; c++) cnt += A[r][c] > 0;
    return cnt;
}

int main() {
    if (scanf("%d %d %d", &N, &M, &K) != 3) return 1;
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= M; c++)
            if (scanf("%d", &A[r][c]) != 1) return 1;

    for (int t = 1; t <= K; t++) {
        if (countAlive() < 2) break;
        memset(related, 0, sizeof(related));
        Pos atk = findAttacker();
        A[atk.r][atk.c] += N + M;
        Pos tgt = findTarget(atk);
        lastTurn[atk.r][atk.c] = t;
        related[atk.r][atk.c] = 1;
        attack(atk, tgt);
        for (int r = 1; r <= N; r++)
            for (int c = 1; c <= M; c++)
                if (A[r][c] > 0 && !related[r][c]) A[r][c] += 1;
    }

    int answer = 0;
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= M; c++)
            if (A[r][c] > answer) answer = A[r][c];
    printf("%d\n", answer);
    return 0;
}
