// 포탑은 push_back으로만 읽고, 격자에는 번호만 둔다
#include <cstdio>
#include <deque>
#include <vector>

struct Tower { int at, power, last; };
int n, m, k, id[100];
std::vector<Tower> towers(1);

long long rank(const Tower &t) { return ((t.power * 2000LL - t.last) * 100 - t.at / m - t.at % m) * 100 - t.at % m; }

int beside(int i, int d) {
    static const int dr[]{0, 1, 0, -1, 1, 1, -1, -1}, dc[]{1, 0, -1, 0, 1, -1, 1, -1};
    int other = id[(towers[i].at / m + dr[d] + n) % n * m + (towers[i].at % m + dc[d] + m) % m];
    return towers[other].power > 0 ? other : 0;
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int at = 0, power; at < n * m && scanf("%d", &power) == 1; at++)
        if (power) id[at] = towers.size(), towers.push_back({at, power, 0});
    int count = towers.size(), best = 0;
    for (int turn = 1; turn <= k; turn++) {
        int a = 0, v = 0;
        for (int i = 1; i < count; i++) {
            if (towers[i].power <= 0) continue;
            if (!a || rank(towers[i]) < rank(towers[a])) a = i;
            if (!v || rank(towers[i]) > rank(towers[v])) v = i;
        }
        if (a == v) break;
        // Everyone is repaired, so whoever takes part gets one less.
        int power = towers[a].power + n + m;
        std::vector<int> from(count), damage(count);
        for (std::deque<int> queue{a}; !queue.empty(); queue.pop_front())
            for (int d = 0; d < 4; d++)
                if (int to = beside(queue.front(), d); to && !from[to]) from[to] = queue.front(), queue.push_back(to);
        for (int i = from[v]; i && i != a; i = from[i]) damage[i] = power / 2 + 1;
        for (int d = 0; d < 8 && !from[v]; d++) damage[beside(v, d)] = power / 2 + 1;
        damage[v] = power + 1, damage[a] = 1 - n - m, towers[a].last = turn;
        for (int i = 1; i < count; i++)
            if (towers[i].power > 0) towers[i].power -= damage[i], towers[i].power++;
    }
    for (Tower &t : towers) best = t.power > best ? t.power : best;
    printf("%d\n", best);
}
