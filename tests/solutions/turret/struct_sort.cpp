#include <bits/stdc++.h>
using namespace std;

struct Turret {
    int x, y, last, power;
};

int n, m, k;
int board[10][10];
int rec[10][10];
bool active[10][10];
bool vis[10][10];
int backX[10][10], backY[10][10];

int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
int bx[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
int by[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

// 약한 포탑이 앞으로 온다
bool cmp(const Turret &a, const Turret &b) {
    if (a.power != b.power) return a.power < b.power;
    if (a.last != b.last) return a.last > b.last;
    if (a.x + a.y != b.x + b.y) return a.x + a.y > b.x + b.y;
    return a.y > b.y;
}

void init() {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            vis[i][j] = false;
            active[i][j] = false;
        }
    }
}

void hit(int x, int y, int amount) {
    board[x][y] -= amount;
    if (board[x][y] < 0) board[x][y] = 0;
    active[x][y] = true;
}

bool laser(Turret from, Turret to, int power) {
    queue<pair<int, int>> q;
    q.push({from.x, from.y});
    vis[from.x][from.y] = true;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = (x + dx[d] + n) % n;
            int ny = (y + dy[d] + m) % m;
            if (vis[nx][ny] || board[nx][ny] == 0) continue;
            vis[nx][ny] = true;
            backX[nx][ny] = x;
            backY[nx][ny] = y;
            q.push({nx, ny});
        }
    }
    if (!vis[to.x][to.y]) return false;

    int cx = backX[to.x][to.y], cy = backY[to.x][to.y];
    while (!(cx == from.x && cy == from.y)) {
        hit(cx, cy, power / 2);
        int px = backX[cx][cy], py = backY[cx][cy];
        cx = px;
        cy = py;
    }
    return true;
}

void bomb(Turret from, Turret to, int power) {
    for (int d = 0; d < 8; d++) {
        int nx = (to.x + bx[d] + n) % n;
        int ny = (to.y + by[d] + m) % m;
        if (nx == from.x && ny == from.y) continue;
        hit(nx, ny, power / 2);
    }
}

int main() {
    cin >> n >> m >> k;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> board[i][j];

    for (int turn = 1; turn <= k; turn++) {
        vector<Turret> live;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (board[i][j] > 0) live.push_back({i, j, rec[i][j], board[i][j]});
        if (live.size() <= 1) break;

        init();
        sort(live.begin(), live.end(), cmp);
        Turret weak = live.front();
        Turret strong = live.back();

        board[weak.x][weak.y] += n + m;
        rec[weak.x][weak.y] = turn;
        active[weak.x][weak.y] = true;
        int power = board[weak.x][weak.y];

        if (!laser(weak, strong, power)) bomb(weak, strong, power);
        hit(strong.x, strong.y, power);

        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (active[i][j]) continue;
                if (board[i][j] <= 0) continue;
                board[i][j]++;
            }
        }
    }

    int ans = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) ans = max(ans, board[i][j]);
    cout << ans << '\n';
    return 0;
}
