quantity-players = P
puzzle-expansion = 확장 게임
player = 플레이어 { $player }
result-move = { $waves }단계 확장, { $gain }칸
figures-empty = 빈 칸 { $count }
summary-expansion-start = 플레이어가 차례로 자기 성에서 확장합니다.
column-speed = S
column-frontier = 경계
column-castles = 성
column-out = 막힘
quantity-speed = 확장 거리 S
unjudged-no-castle = 플레이어 { $player }의 성이 없음
why-move = 플레이어 { $player }의 모든 성에서 동시에 { $waves }단계 확장해 { $gain }칸을 차지합니다.
why-speed-spent = 한 차례에 갈 수 있는 **S = { $speed }칸**을 다 갔습니다.
why-nowhere-left = S = { $speed }이지만 { $waves }단계 만에 **더 갈 곳이 없어** 멈춥니다.
incident-meet = **{ $players }의 성**과 처음 맞닿습니다.
incident-lead = **성이 가장 많아집니다**.
incident-out = 빈 칸과 맞닿은 성이 없어 **더는 확장할 수 없습니다**.
incident-cut-off = 이 확장으로 **{ $players }의 길이 모두 막힙니다**.
incident-player = 플레이어 { $player }
incident-players = 플레이어 { $players }
why-end-full = 빈 칸이 남지 않아 게임이 끝났습니다.
why-end-walled-off = 아무도 더 확장할 수 없어 게임이 끝났습니다. 벽에 막힌 { $count }칸은 빈 칸으로 남습니다.
trace-move = { $round }라운드, 플레이어 { $player }
trace-castles = 성의 수: { $castles }
chart-title-expansion = 성의 수
opening-title-expansion = 확장 게임
opening-expansion = 라운드마다 플레이어가 차례로, 자기 성에서 S칸 안에 닿는 빈 칸을 모두 차지합니다.
ending-expansion = 정답은 각 플레이어가 가진 성의 수입니다.
title-move = 플레이어 { $player }의 확장이 멈춘 이유
title-wave = 플레이어 { $player }의 확장 { $wave }단계
why-wave = 성에서 **거리가 { $wave }**인 빈 칸 { $count }개를 차지합니다. 한 차례에 S = { $speed }칸까지 갈 수 있습니다.
inspect-wall = 벽입니다. 차지할 수도, 지나갈 수도 없습니다.
inspect-unreachable = 벽에 막혀 아무도 닿지 못하는 빈 칸입니다.
inspect-first-castle = 처음부터 있던 플레이어 { $player }의 성입니다.
inspect-claimed = { $round }라운드 { $wave }단계에 **플레이어 { $player }의 성**이 되었습니다. 화살표는 { $castle }의 성에서 온 길입니다.
inspect-to-be-claimed = 빈 칸입니다. { $round }라운드 { $wave }단계에 플레이어 { $player }의 성이 됩니다.
inspect-frontier = 빈 칸과 맞닿은 경계의 성입니다.
event-out = 길이 막힘
event-meet = 첫 접촉
event-lead = 선두 바뀜
log-out = P{ $player } 막힘
log-lead = P{ $player } 선두
log-meet = P{ $player }-P{ $other } 접촉
log-hint-expansion = 막힘, 선두, 접촉 또는 P2 같은 플레이어
edit-speeds = S
edit-how-expansion = 빈 칸은 마침표(**.**), 벽은 **#**, 성은 **1**~**9** 키입니다. 입력한 뒤 마우스로 끌면 같은 것을 칠합니다.
complaint-land = 빈 칸은 . 벽은 # 성은 플레이어 번호 1~9입니다.
complaint-speeds = 플레이어마다 하나씩, 확장 거리 S를 { $low }~{ $high }개 입력하세요.
picker-tag-expansion = 확장
legend-castle = 성
legend-frontier = 경계
legend-fresh = 새 칸
legend-empty = 빈 칸
legend-wall = 벽
legend-unreachable = 갇힌 칸
manual-rules-expansion =
    플레이어마다 성과 **확장 거리 S**가 주어집니다. 라운드마다 1번부터 P번까지 차례로 확장합니다.

    자기 성 어디에서든 S칸 안에 닿는 빈 칸을 한꺼번에 모두 차지합니다. 상하좌우로 움직이며 방향을 꺾을 수 있지만, 벽이나 다른 플레이어의 성은 지날 수 없습니다. 가장자리는 이어지지 않습니다.

    즉 한 번의 확장은 **경계**(빈 칸과 맞닿은 성)에서 시작하는 최대 S**단계**의 BFS입니다. 경계가 없으면 **막힌** 것이라 더 확장할 수 없습니다.

    아무도 확장할 수 없으면 게임이 끝나고, 벽에 갇힌 칸은 빈 칸으로 남습니다. **정답**은 각 플레이어가 가진 성의 수입니다.
export-no-such-part-expansion = { $part }번 플레이어는 없습니다. 플레이어는 { $parts }명입니다
export-idle-part-expansion = { $part }번 플레이어는 { $turn }라운드에 차지한 칸이 없어, 그 직전 스텝을 그립니다
lesson-citadel = S가 서로 다른 플레이어들이 성문을 다투며 선두가 계속 바뀝니다.
example-citadel = 성채
lesson-race-for-the-gap = 틈까지 거리가 같으면, 먼저 움직이는 쪽이 그 너머를 다 가집니다.
example-race-for-the-gap = 틈을 향한 경주
lesson-walled-off-pocket = 대각선으로는 갈 수 없어, 벽 안쪽은 끝까지 빈 칸으로 남습니다.
example-walled-off-pocket = 벽에 갇힌 빈 칸
lesson-all-castles-at-once = 한 플레이어의 모든 성이 한 차례에 동시에 확장합니다.
example-all-castles-at-once = 모든 성에서 동시에
lesson-round-the-corner = S는 직선 거리가 아니라, 꺾어 가는 경로의 칸 수입니다.
example-round-the-corner = 모퉁이 돌아가기
lesson-huge-speed = S가 10억이어도 더 갈 곳이 없으면 그 차례는 바로 끝납니다.
example-huge-speed = S가 10억일 때
lesson-nine-players = 아홉 명이 차례로 움직이고, 거리가 같은 칸은 앞 번호가 가집니다.
example-nine-players = 플레이어 아홉 명
step-of-expansion = --step { $step }: 확장 게임의 스텝은 플레이어 번호(1~9)입니다
help-gen-players = 플레이어 수, expansion 전용 (1~9)
gen-no-room = { $rows }×{ $cols } 격자에는 플레이어 { $players }명의 성을 놓을 수 없습니다. --players를 줄이거나 격자를 키우세요
