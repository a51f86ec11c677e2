#include <cstdio>
#include <vector>
using namespace std;

struct Cell {
    int y, x, left;
};

const int EMPTY = 0, WALL = -1;
const int dy[4] = {-1, 1, 0, 0};
const int dx[4] = {0, 0, -1, 1};

int N, M, P;
int S[10];
int owner[1000][1000];
vector<Cell> border[10];

bool inRange(int y, int x) { return 0 <= y && y < N && 0 <= x && x < M; }

// 이동 횟수를 다 쓴 칸이 다음 라운드의 시작점이 된다
void play(int id) {
    vector<Cell> q;
    for (Cell c : border[id]) q.push_back({c.y, c.x, S[id]});
    border[id].clear();
    for (size_t head = 0; head < q.size(); head++) {
        Cell cur = q[head];
        if (cur.left == 0) {
            border[id].push_back(cur);
            continue;
        }
        for (int d = 0; d < 4; d++) {
            int ny = cur.y + dy[d], nx = cur.x + dx[d];
            if (!inRange(ny, nx) || owner[ny][nx] != EMPTY) continue;
            owner[ny][nx] = id;
            q.push_back({ny, nx, cur.left - 1});
        }
    }
}

bool finished() {
    for (int id = 1; id <= P; id++)
        if (!border[id].empty()) return false;
    return true;
}

int main() {
    if (scanf("%d %d %d", &N, &M, &P) != 3) return 1;
    for (int i = 1; i <= P; i++)
        if (scanf("%d", &S[i]) != 1) return 1;
    for (int y = 0; y < N; y++) {
        char line[1005];
        if (scanf("%1004s", line) != 1) return 1;
        for (int x = 0; x < M; x++) {
            if (line[x] == '#') {
                owner[y][x] = WALL;
            } else if (line[x] != '.') {
                owner[y][x] = line[x] - '0';
                border[owner[y][x]].push_back({y, x, 0});
            }
        }
    }

    while (!finished()) {
        for (int id = 1; id <= P; id++) play(id);
    }

    int cnt[10] = {0};
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++)
            if (owner[y][x] > 0) cnt[owner[y][x]]++;
    for (int id = 1; id <= P; id++) printf("%d%c", cnt[id], id == P ? '\n' : ' ');
    return 0;
}
