import sys
from collections import deque

input = sys.stdin.readline

dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]


def select_attacker():
    # 행+열이 큰 칸, 열이 큰 칸부터 본다
    low, recent = sys.maxsize, -1
    ar, ac = -1, -1
    for s in range(n + m - 2, -1, -1):
        for c in range(m - 1, -1, -1):
            r = s - c
            if r < 0 or r >= n or arr[r][c] == 0:
                continue
            if arr[r][c] < low or (arr[r][c] == low and history[r][c] > recent):
                low, recent = arr[r][c], history[r][c]
                ar, ac = r, c
    return ar, ac


def select_target(ar, ac):
    high, oldest = 0, 0
    tr, tc = -1, -1
    for s in range(n + m - 1):
        for c in range(m):
            r = s - c
            if not 0 <= r < n or arr[r][c] == 0:
                continue
            if r == ar and c == ac:
                continue
            if arr[r][c] > high or (arr[r][c] == high and history[r][c] < oldest):
                high, oldest = arr[r][c], history[r][c]
                tr, tc = r, c
    return tr, tc


def laser(ar, ac, tr, tc):
    come = [[None] * m for _ in range(n)]
    come[ar][ac] = (ar, ac)
    queue = deque([(ar, ac)])
    while queue:
        r, c = queue.popleft()
        for d in range(4):
            nr = (r + dr[d]) % n
            nc = (c + dc[d]) % m
            if come[nr][nc] is None and arr[nr][nc] != 0:
                come[nr][nc] = (r, c)
                queue.append((nr, nc))
    if come[tr][tc] is None:
        return False

    arr[tr][tc] -= arr[ar][ac]
    r, c = come[tr][tc]
    while (r, c) != (ar, ac):
        arr[r][c] -= arr[ar][ac] // 2
        attacked[r][c] = True
        r, c = come[r][c]
    return True


def bomb(ar, ac, tr, tc):
    power = arr[ar][ac]
    for i in range(tr - 1, tr + 2):
        for j in range(tc - 1, tc + 2):
            r, c = i % n, j % m
            if (r, c) == (ar, ac):
                continue
            if (r, c) == (tr, tc):
                arr[r][c] -= power
            elif arr[r][c] > 0:
                arr[r][c] -= power // 2
                attacked[r][c] = True


def destroy():
    remain = 0
    for r in range(n):
        for c in range(m):
            if arr[r][c] <= 0:
                arr[r][c] = 0
            else:
                remain += 1
    return remain


def repair():
    for r in range(n):
        for c in range(m):
            if arr[r][c] > 0 and not attacked[r][c]:
                arr[r][c] += 1
            attacked[r][c] = False


n, m, k = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(n)]
history = [[0] * m for _ in range(n)]
attacked = [[False] * m for _ in range(n)]

for t in range(k):
    ar, ac = select_attacker()
    arr[ar][ac] += n + m
    tr, tc = select_target(ar, ac)
    history[ar][ac] = t + 1
    attacked[ar][ac] = True
    attacked[tr][tc] = True
    if not laser(ar, ac, tr, tc):
        bomb(ar, ac, tr, tc)
    remain = destroy()
    repair()
    if remain <= 1:
        break

answer = 0
for row in arr:
    answer = max(answer, *row)
print(answer)
