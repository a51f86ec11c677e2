"""Keeps no grid: only a list of the turrets, each as [row, column, last attack, power]."""

n, m, k = map(int, input().split())
items = []
for r in range(n):
    for c, word in enumerate(input().split()):
        if word != "0":
            items.append([r, c, 0, int(word)])


def near(at, live, steps):
    spots = [((items[at][0] + dr) % n, (items[at][1] + dc) % m) for dr, dc in steps]
    return [live[spot] for spot in spots if spot in live]


for turn in range(1, k + 1):
    live = {(item[0], item[1]): at for at, item in enumerate(items) if item[3] > 0}
    if len(live) < 2:
        break
    order = sorted(live.values(), key=lambda i: (items[i][3], -items[i][2], -items[i][0] - items[i][1], -items[i][1]))
    first, last = order[0], order[-1]
    items[first][2] = turn
    items[first][3] += n + m
    ways, queue = {first: [first]}, [first]
    for at in queue:
        for step in near(at, live, [(0, 1), (1, 0), (0, -1), (-1, 0)]):
            if step not in ways:
                ways[step] = [*ways[at], step]
                queue.append(step)
    struck = ways.get(last) or near(last, live, [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)])
    for at in order[1:]:
        if at == last:
            items[at][3] -= items[first][3]
        elif at in struck:
            items[at][3] -= items[first][3] // 2
        else:
            items[at][3] += 1
print(max(item[3] for item in items))
