"""Keeps only the live turrets, each as a dict of named fields, and drops one when it breaks."""

n, m, k = map(int, input().split())
alive = {}
for r in range(n):
    for c, word in enumerate(input().split()):
        if word != "0":
            alive[r, c] = {"fired": 0, "power": int(word)}


def around(spot, steps):
    spots = [((spot[0] + dr) % n, (spot[1] + dc) % m) for dr, dc in steps]
    return [near for near in spots if near in alive]


def between(start, goal):
    paths, seen = [[start]], {start}
    for path in paths:
        for near in around(path[-1], [(0, 1), (1, 0), (0, -1), (-1, 0)]):
            if near == goal:
                return path[1:]
            if near not in seen:
                seen.add(near)
                paths.append([*path, near])
    blast = around(goal, [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)])
    return [spot for spot in blast if spot not in (start, goal)]


for turn in range(1, k + 1):
    if len(alive) < 2:
        break
    attacker, *_, victim = sorted(alive, key=lambda s: (alive[s]["power"], -alive[s]["fired"], -sum(s), -s[1]))
    alive[attacker]["power"] += n + m
    alive[attacker]["fired"] = turn
    grazed = between(attacker, victim)
    alive[victim]["power"] -= alive[attacker]["power"]
    for spot in grazed:
        alive[spot]["power"] -= alive[attacker]["power"] // 2
    for spot, turret in list(alive.items()):
        if turret["power"] <= 0:
            del alive[spot]
        elif spot not in (attacker, victim, *grazed):
            turret["power"] += 1
print(max(turret["power"] for turret in alive.values()))
