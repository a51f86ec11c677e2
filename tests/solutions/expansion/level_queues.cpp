#include <iostream>
#include <queue>
using namespace std;

#define X first
#define Y second

int n, m, p;
int s[10], area[10];
char board[1002][1002];
queue<pair<int, int>> Q[10];
int dx[] = {1, 0, -1, 0};
int dy[] = {0, 1, 0, -1};

bool OOB(int x, int y) { return x < 0 || x >= n || y < 0 || y >= m; }

int bfs(int who) {
    int got = 0;
    for (int level = 0; level < s[who] && !Q[who].empty(); level++) {
        int sz = Q[who].size();
        while (sz--) {
            pair<int, int> cur = Q[who].front();
            Q[who].pop();
            for (int dir = 0; dir < 4; dir++) {
                int nx = cur.X + dx[dir];
                int ny = cur.Y + dy[dir];
                if (OOB(nx, ny)) continue;
                if (board[nx][ny] != '.') continue;
                board[nx][ny] = '0' + who;
                Q[who].push({nx, ny});
                got++;
            }
        }
    }
    return got;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> m >> p;
    for (int i = 1; i <= p; i++) cin >> s[i];
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> board[i][j];
            if (board[i][j] == '.' || board[i][j] == '#') continue;
            int who = board[i][j] - '0';
            Q[who].push({i, j});
            area[who]++;
        }
    }

    while (true) {
        int total = 0;
        for (int who = 1; who <= p; who++) {
            int got = bfs(who);
            area[who] += got;
            total += got;
        }
        if (total == 0) break;
    }

    for (int i = 1; i <= p; i++) cout << area[i] << ' ';
    cout << '\n';
}
