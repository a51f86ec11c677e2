import sys
from collections import deque

input = sys.stdin.readline
DIRS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n, m, p = map(int, input().split())
speed = [0, *map(int, input().split())]
board = [list(input().rstrip()) for _ in range(n)]
castles = [deque() for _ in range(p + 1)]
count = [0] * (p + 1)

for i in range(n):
    for j in range(m):
        if board[i][j] not in ".#":
            owner = int(board[i][j])
            castles[owner].append((i, j))
            count[owner] += 1


def expand(player):
    q = castles[player]
    mark = str(player)
    for _ in range(speed[player]):
        if not q:
            break
        for _ in range(len(q)):
            x, y = q.popleft()
            for dx, dy in DIRS:
                nx, ny = x + dx, y + dy
                if 0 <= nx < n and 0 <= ny < m and board[nx][ny] == ".":
                    board[nx][ny] = mark
                    count[player] += 1
                    q.append((nx, ny))


while any(castles):
    for player in range(1, p + 1):
        if castles[player]:
            expand(player)

print(*count[1:])
