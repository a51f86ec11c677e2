/* 구조체 포인터, 매크로 반복문, 늦은 공격력 증가 */
#include <stdio.h>
#include <string.h>
#define EACH(i, n) \
    for (int i = 0; i < (n); i++)

typedef struct { int last, power; } Tower;
static Tower grid[12][12];
static int n, m, k, touched[12][12];
static const int dr[8] = {0, 1, 0, -1, 1, 1, -1, -1}, dc[8] = {1, 0, -1, 0, 1, -1, 1, -1};

static long long rank(int at) {
    Tower *t = &grid[at / m][at % m];
    return ((t->power * 2000LL - t->last) * 100 - at / m - at % m) * 100 - at % m;
}

static void hurt(int at, int amount) {
    int *power = &grid[at / m][at % m].power;
    if ((*power -= amount) < 0) *power = 0;
    touched[at / m][at % m] = 1;
}

static int beside(int at, int d) { return (at / m + dr[d] + n) % n * m + (at % m + dc[d] + m) % m; }

int main(void) {
    int best = 0, from[144] = {0}, queue[144] = {0};
    scanf("%d %d %d", &n, &m, &k);
    EACH(r, n) EACH(c, m) scanf("%d", &grid[r][c].power);
    EACH(turn, k) {
        int a = -1, v = -1, head = 0, tail = 0;
        EACH(at, n * m) if (grid[at / m][at % m].power > 0) {
            if (a < 0 || rank(at) < rank(a)) a = at;
            if (v < 0 || rank(at) > rank(v)) v = at;
        }
        if (a == v) break;
        int power = grid[a / m][a % m].power + n + m;
        memset(from, -1, sizeof from), memset(touched, 0, sizeof touched);
        from[a] = a, queue[tail++] = a;
        do {
            int at = queue[head++];
            EACH(d, 4) {
                int to = beside(at, d);
                if (from[to] < 0 && grid[to / m][to % m].power) from[to] = at, queue[tail++] = to;
            }
        } while (head < tail);
        hurt(v, power);
        if (from[v] >= 0)
            for (int at = from[v]; at != a; at = from[at]) hurt(at, power / 2);
        else
            EACH(d, 8) if (beside(v, d) != a) hurt(beside(v, d), power / 2);
        grid[a / m][a % m] = (Tower){turn + 1, power};
        touched[a / m][a % m] = 1;
        EACH(r, n) EACH(c, m) if (grid[r][c].power && !touched[r][c]) ++grid[r][c].power;
    }
    EACH(r, n) EACH(c, m) if (grid[r][c].power > best) best = grid[r][c].power;
    printf("%d\n", best);
    return 0;
}
