import sys


def main():
    data = sys.stdin.read().split()
    N, M, P = map(int, data[:3])
    S = list(map(int, data[3 : 3 + P]))

    # 테두리를 벽으로 감싸서 1차원으로 편다
    W = M + 2
    grid = ["#"] * W
    for row in data[3 + P : 3 + P + N]:
        grid.extend("#" + row + "#")
    grid.extend("#" * W)

    front = [[] for _ in range(P)]
    for pos, ch in enumerate(grid):
        if ch.isdigit():
            front[int(ch) - 1].append(pos)

    def spread(cells, left, name):
        while cells and left > 0:
            new = []
            for cur in cells:
                for nxt in (cur + 1, cur - 1, cur + W, cur - W):
                    if grid[nxt] == ".":
                        grid[nxt] = name
                        new.append(nxt)
            cells = new
            left -= 1
        return cells

    playing = list(range(P))
    while playing:
        for i in playing:
            front[i] = spread(front[i], S[i], str(i + 1))
        playing = [i for i in playing if front[i]]

    print(" ".join(str(grid.count(str(i + 1))) for i in range(P)))


main()
