// 범위 for로 입력, 참조와 멤버 함수로 수정
#include <iostream>
#include <tuple>
#include <vector>
using namespace std;
#define int long long

struct Tower {
    int power = 0, last = 0;
    void hurt(int amount) { power = max(0LL, power - amount); }
};
using Spot = pair<int, int>;
constexpr int half(int power) {
    for (int i = 0; i < 1; i++) power /= 2;
    return power;
}
int n, m, k;
vector<vector<Tower>> board;

Tower &at(Spot s) { return board[s.first][s.second]; }

signed main() {
    std::cin >> n >> m >> k;
    board.assign(n, vector<Tower>(m));
    for (auto &row : board)
        for (Tower &tower : row) cin >> tower.power;
    const int dr[] = {0, 1, 0, -1, 1, 1, -1, -1}, dc[8] = {1, 0, -1, 0, 1, -1, 1, -1};
    auto rank = [&](Spot s) { return make_tuple(at(s).power, -at(s).last, -s.first - s.second, -s.second); };
    auto beside = [=](Spot s, int d) { return Spot((s.first + dr[d] + n) % n, (s.second + dc[d] + m) % m); };
    for (int turn = 1; turn <= k; turn++) {
        vector<Spot> live;
        for (int i = 0; i < n * m; i++)
            if (board[i / m][i % m].power > 0) live.push_back({i / m, i % m});
        if (live.size() < 2) break;
        Spot a = live[0], v = a, none(-1, -1);
        for (Spot s : live) a = rank(s) < rank(a) ? s : a, v = rank(s) > rank(v) ? s : v;
        auto &[power, last] = at(a);
        power += n + m;
        last = turn;
        vector<vector<Spot>> from(n, vector<Spot>(m, none));
        vector<Spot> queue{a}, hit;
        for (size_t head = 0; head < queue.size(); head++)
            for (int d = 0; d < 4; d++) {
                auto [r, c] = beside(queue[head], d);
                if (board[r][c].power && from[r][c] == none) from[r][c] = pair<int, int>(queue[head]), queue.push_back({r, c});
            }
        if (from[v.first][v.second] != none)
            for (Spot s = from[v.first][v.second]; s != a; s = from[s.first][s.second]) hit.push_back(s);
        else
            for (int d = 0; d < 8; d++)
                if (beside(v, d) != a) hit.push_back(beside(v, d));
        at(v).hurt(power);
        for (Spot s : live) {
            bool is_hit = s == v;
            for (Spot other : hit) is_hit |= s == other;
            int &own = at(s).power;
            if (s != a && !is_hit) own++;
        }
        for (Spot s : hit) at(s).hurt(half(power));
    }
    int best = -1'000;
    for (auto &row : board)
        for (auto &tower : row) best = max(best, tower.power);
    cout << best << "\n";
}
