from collections import deque

N, M, K = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
last = [[0] * M for _ in range(N)]

# 우, 하, 좌, 상
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def get_turrets():
    return [(i, j) for i in range(N) for j in range(M) if board[i][j] > 0]


def weak_key(pos):
    x, y = pos
    return (board[x][y], -last[x][y], -(x + y), -y)


def strong_key(pos):
    x, y = pos
    return (-board[x][y], last[x][y], x + y, y)


def find_path(start, end):
    visited = [[False] * M for _ in range(N)]
    visited[start[0]][start[1]] = True
    q = deque([(start[0], start[1], [])])
    while q:
        x, y, route = q.popleft()
        for dx, dy in MOVES:
            nx, ny = (x + dx) % N, (y + dy) % M
            if visited[nx][ny] or board[nx][ny] == 0:
                continue
            if (nx, ny) == end:
                return route
            visited[nx][ny] = True
            q.append((nx, ny, [*route, (nx, ny)]))
    return None


def damage(x, y, amount):
    board[x][y] = max(0, board[x][y] - amount)
    involved.add((x, y))


for turn in range(1, K + 1):
    turrets = get_turrets()
    if len(turrets) == 1:
        break

    # 1. 공격자 선정
    turrets.sort(key=weak_key)
    ax, ay = turrets[0]
    board[ax][ay] += N + M
    last[ax][ay] = turn
    power = board[ax][ay]

    # 2. 공격
    others = turrets[1:]
    others.sort(key=strong_key)
    tx, ty = others[0]
    involved = {(ax, ay)}
    path = find_path((ax, ay), (tx, ty))
    damage(tx, ty, power)
    if path is not None:
        for x, y in path:
            damage(x, y, power // 2)
    else:
        for dx, dy in AROUND:
            x, y = (tx + dx) % N, (ty + dy) % M
            if (x, y) != (ax, ay):
                damage(x, y, power // 2)

    # 3. 정비
    for x, y in get_turrets():
        if (x, y) not in involved:
            board[x][y] += 1

print(max(map(max, board)))
