N, M, P = map(int, input().split())
S = [0, *map(int, input().split())]
g = [list(input()) for _ in range(N)]
front = [[(r, c) for r in range(N) for c in range(M) if g[r][c] == str(p)] for p in range(P + 1)]
while any(front):
    for p in range(1, P + 1):
        castles, front[p] = front[p], []
        for top, left in castles:
            todo = [(top, left)]
            for r, c in todo:
                for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                    if 0 <= y < N and 0 <= x < M and g[y][x] == ".":
                        g[y][x] = str(p)
                        is_near = abs(y - top) + abs(x - left) < S[p]
                        (todo if is_near else front[p]).append((y, x))
print(*(sum(row.count(str(p)) for row in g) for p in range(1, P + 1)))
