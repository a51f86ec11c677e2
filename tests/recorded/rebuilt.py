"""칸마다 (공격력, 마지막 공격) 튜플을 두고, 턴마다 보드를 새로 만든다."""

from collections import deque

n, m, k = map(int, input().split())
board = []
for _ in range(n):
    board.append([(int(word), 0) for word in input().split()])
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]


def beside(spot, count):
    return [((spot[0] + dr) % n, (spot[1] + dc) % m) for dr, dc in STEPS[:count]]


def splashed(attacker, victim, live):
    came, queue = {attacker: attacker}, deque([attacker])
    while queue:
        spot = queue.popleft()
        for near in beside(spot, 4):
            if near in live and near not in came:
                came[near] = spot
                queue.append(near)
    if victim not in came:
        return [spot for spot in beside(victim, 8) if spot != attacker]
    path = [came[victim]]
    while path[-1] != attacker:
        path.append(came[path[-1]])
    return path[:-1]


for turn in range(1, k + 1):
    live = {(r, c): board[r][c] for r in range(n) for c in range(m) if board[r][c][0] > 0}
    if len(live) < 2:
        break
    line = sorted(live, key=lambda s: (live[s][0], -live[s][1], -sum(s), -s[1]))
    attacker, victim = line[0], line[-1]
    damage = live[attacker][0] + n + m
    changes = dict.fromkeys(splashed(attacker, victim, live), -(damage // 2))
    changes.update({victim: -damage, attacker: n + m})
    board = [[(0, 0)] * m for _ in range(n)]
    for (r, c), (power, last) in live.items():
        board[r - n][c] = (max(0, power + changes.get((r, c), 1)), turn if (r, c) == attacker else last)
print(max(cell[0] for row in board for cell in row))
