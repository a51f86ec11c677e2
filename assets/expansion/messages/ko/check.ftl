rule-name-order = 순서
rule-name-reach = 확장 범위
rule-name-together = 동시 확장
rule-name-blocking = 가로막힘
rule-name-end = 종료

rule-order = 1번부터 P번까지 차례로 확장
rule-reach = 꺾어 가는 길을 포함해 S칸 이내
rule-together = 한 플레이어의 성은 모두 동시에 확장
rule-blocking = 벽과 다른 플레이어의 성은 지날 수 없음
rule-end = 아무도 확장할 수 없으면 종료

mistake-scan-order = 플레이어가 번호순이 아니라 보드에 성이 나오는 순서로 움직입니다
mistake-reverse-order = 플레이어가 마지막 번호부터 거꾸로 움직입니다
mistake-straight-lines = 상하좌우 직선으로만 확장하고 꺾어 가지 않습니다
mistake-depth-first = 깊이 우선으로 확장해서 최단 거리를 제대로 세지 못합니다
mistake-speed-capped = S를 보드 크기로 제한했지만 구불구불한 길은 그보다 깁니다
mistake-speed-ignored = S와 상관없이 한 칸씩만 확장합니다
mistake-one-step-too-far = S칸이 아니라 S+1칸까지 확장합니다
mistake-castle-by-castle = 성을 하나씩 따로 확장해서, 먼저 차지한 칸이 다음 성의 길을 막습니다
mistake-one-castle = 플레이어마다 성 하나만 확장합니다
mistake-static-distances = 거리를 처음에 한 번만 구해서, 나중에 지은 성이 길을 막지 못합니다
mistake-waits-for-full-board = 빈 칸이 없어질 때까지 반복하지만 벽에 막힌 칸은 끝까지 비어 있습니다
mistake-ends-when-one-is-stuck = 다른 플레이어가 확장할 수 있는데도 한 명이 막히면 게임을 끝냅니다
mistake-loops-s-times = 더 차지할 칸이 없어도 S번을 끝까지 반복합니다
mistake-rescans-board = 확장할 때마다 보드 전체 크기만큼 시간이 듭니다

check-player = 플레이어 { $player }
check-diverges-owner = { $round }라운드에 { $cell } 칸은 { $yours }번이 아니라 { $right }번 플레이어가 차지합니다.
check-diverges-missed = { $round }라운드에 { $right }번 플레이어가 차지할 { $cell } 칸을 비워 둡니다.
check-diverges-unreachable = { $cell } 칸은 아무도 갈 수 없어 빈 칸으로 남습니다.

check-twins-waits-for-full-board = 아무도 못 가는 칸이 있는 보드 { $count }개에서 끝나지 않고, 그 칸을 벽으로 바꾸면 모두 끝납니다.
check-twins-loops-s-times = S가 아주 큰 입력 { $count }개에서 너무 오래 걸리고, S를 줄이면 모두 금방 끝납니다.
check-twins-rescans-board = 긴 통로 { $count }개에서 S = 1이면 오래 걸리고, S를 키워 라운드 수를 줄이면 금방 끝납니다. 제한 안에서 최악인 입력이라 채점 데이터에는 없을 수도 있습니다.

compare-at-move = { $round }라운드 플레이어 { $player } 확장 후의
compare-at-wave = { $round }라운드 플레이어 { $player }의 { $wave }단계 확장 후의
compare-cause-claimed = 플레이어 { $player }, { $round }라운드 { $wave }단계에서 차지
compare-cause-unreached = 아무도 닿지 못하는 칸
compare-cause-fixed = 처음부터 있었고 바뀌지 않는 칸
compare-answer-is-expansion = 답은 마지막 보드에 있는 플레이어별 성의 수이며, 처음부터 있던 성도 셉니다.
compare-point-wave = BFS 한 단계마다
compare-point-move = 플레이어마다 확장 후
