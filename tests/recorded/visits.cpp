// 주인은 적지 않고, 방문 여부와 성의 수만 센다
#include <cstdio>
#include <vector>

int rows, cols, players, speed[10], count[10];
std::vector<int> edge[10];

void take(std::vector<std::vector<bool>> &seen, int r, int c, int player) {
    count[player]++;
    seen[r][c] = true;
    edge[player].push_back(r * cols + c);
}

int main() {
    std::scanf("%d %d %d", &rows, &cols, &players);
    for (int p = 0; p < players; p++) std::scanf("%d", &speed[p]);
    std::vector<std::vector<bool>> seen(rows + 2, std::vector<bool>(cols + 2, true));
    cols += 2;
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c < cols - 1; c++) {
            char symbol;
            std::scanf(" %c", &symbol);
            if (symbol > '0') take(seen, r, c, symbol - '1');
            else seen[r][c] = symbol == '#';
        }
    for (bool moved = true; moved;) {
        moved = false;
        for (int p = 0; p < players; p++)
            for (int step = 0; step < speed[p] && !edge[p].empty(); step++) {
                std::vector<int> wave;
                wave.swap(edge[p]);
                for (int at : wave)
                    for (int to : {at + 1, at - 1, at + cols, at - cols})
                        if (!seen[to / cols][to % cols]) take(seen, to / cols, to % cols, p), moved = true;
            }
    }
    for (int p = 0; p < players; p++) std::printf("%d ", count[p]);
}
