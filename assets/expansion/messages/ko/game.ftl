quantity-players = P
puzzle-expansion = 확장 게임
quantity-speed = 속도
unjudged-no-castle = 플레이어 { $player }의 성이 없음
why-move = 플레이어 { $player }의 모든 성에서 동시에 { $waves }단계 확장해 { $gain }칸을 차지합니다.
why-speed-spent = 속도 S = { $speed }만큼 모두 확장해 멈춥니다.
why-nowhere-left = S = { $speed } 중 { $waves }단계 만에 더 갈 곳이 없어 멈춥니다.
incident-meet = 플레이어 { $player }, { $other }의 성이 처음 맞닿습니다.
incident-lead = 플레이어 { $player }의 성이 가장 많아집니다.
incident-out = 플레이어 { $player } 확장 종료: 빈 칸과 맞닿은 성이 없습니다.
why-end-full = 빈 칸이 남지 않아 게임이 끝났습니다.
why-end-walled-off = 아무도 더 확장할 수 없어 게임이 끝났습니다. 벽에 막힌 { $count }칸은 빈 칸으로 남습니다.
trace-move = { $round }라운드, 플레이어 { $player }
trace-castles = 성의 수: { $castles }
panel-round = { $round }라운드 / { $rounds }라운드
panel-over-rounds = { $rounds }라운드 만에 종료
panel-nobody-moved = 아직 아무도 확장하지 않음
panel-mover = 플레이어 { $player } 차례
panel-wave = { $wave }/{ $waves }단계
panel-speed = 속도
panel-castles = 성
panel-gain = 증가
panel-frontier = 경계
panel-share = 비율
panel-out = 종료
chart-title-expansion = 플레이어별 성의 수
opening-title-expansion = 확장 게임
opening-expansion = 매 라운드 플레이어가 차례대로, 자기 성에서 속도만큼 이동해 닿는 빈 칸을 모두 차지합니다. 끝났을 때 각자 가진 성의 수가 정답입니다.
ending-expansion = 정답은 각 플레이어가 가진 성의 수입니다.
title-move = 플레이어 { $player }의 확장이 멈춘 이유
title-wave = 플레이어 { $player }의 확장 { $wave }단계
why-wave = 성에서 거리가 { $wave }인 빈 칸 { $count }개를 차지합니다. 한 번에 S = { $speed }까지 갈 수 있습니다.
why-wave-numbers = 밝은 칸에는 거리가 표시됩니다.
inspect-wall = 벽입니다. 차지할 수도, 지나갈 수도 없습니다.
inspect-unreachable = 벽에 막혀 아무도 닿지 못하는 빈 칸입니다.
inspect-first-castle = 처음부터 있던 플레이어 { $player }의 성입니다.
inspect-claimed = 플레이어 { $player }의 성입니다. { $round }라운드 { $wave }단계에 차지했습니다.
inspect-to-be-claimed = 빈 칸입니다. { $round }라운드 { $wave }단계에 플레이어 { $player }의 성이 됩니다.
inspect-frontier = 빈 칸과 맞닿은 경계의 성입니다.
event-out = 확장 종료
event-meet = 첫 접촉
event-lead = 선두 교체
ask-land = { $cell }의 처음 상태 . # 1~{ $players } (현재 { $now }):
ask-speeds = 속도:
complaint-land = 빈 칸은 . 벽은 # 성은 플레이어 번호 1~{ $players }입니다.
complaint-speeds = 플레이어마다 하나씩, 속도 { $players }개를 입력하세요.
picker-tag-expansion = 확장 예제
legend-castle = 플레이어 1의 성
legend-frontier = 경계 (빈 칸과 맞닿음)
legend-fresh = 방금 차지한 칸
legend-fresh-frontier = 방금 차지한 경계
legend-wave = 2단계에 차지함
legend-empty = 빈 칸
legend-wall = 벽
legend-unreachable = 아무도 못 가는 칸
manual-rules-expansion =
    플레이어마다 성과 속도 S가 주어집니다. 라운드마다 1번부터 P번까지 차례로 확장합니다.
    자기 성 어디에서든 S칸 안에 닿는 빈 칸을 한꺼번에 모두 차지합니다. 상하좌우로 움직이며 방향을 꺾을 수 있지만, 벽이나 다른 플레이어의 성은 지날 수 없습니다. 가장자리는 이어지지 않습니다.
    즉 한 번의 확장은 경계(빈 칸과 맞닿은 성)에서 시작하는 최대 S단계의 BFS입니다. 경계가 없는 플레이어는 확장이 끝난 것입니다.
    아무도 확장할 수 없으면 게임이 끝나고, 벽에 막힌 칸은 빈 칸으로 남습니다.
    정답은 각 플레이어가 가진 성의 수입니다.
export-no-such-part-expansion = { $part }번 플레이어는 없습니다. 플레이어는 { $parts }명입니다
export-idle-part-expansion = { $part }번 플레이어는 { $turn }라운드에 차지한 칸이 없어, 그 직전 스텝을 그립니다
picture-expansion-start = 라운드마다 플레이어가 차례로, 자기 성에서 S칸 안에 닿는 빈 칸을 모두 차지합니다.
picture-wave = 지금은 { $waves }단계 중 { $wave }단계입니다.
picture-player = { $player }번 · S = { $speed }
picture-out = 종료
lesson-citadel = 속도가 다른 플레이어들이 성문을 다투며 선두가 계속 바뀝니다.
lesson-race-for-the-gap = 틈까지 거리가 같으면, 먼저 움직이는 쪽이 그 너머를 다 가집니다.
lesson-walled-off-pocket = 대각선으로는 갈 수 없어, 벽 안쪽은 끝까지 빈 칸으로 남습니다.
lesson-all-castles-at-once = 한 플레이어의 모든 성이 한 차례에 동시에 확장합니다.
lesson-round-the-corner = 속도는 직선 거리가 아니라, 꺾어 가는 경로의 칸 수입니다.
lesson-huge-speed = S가 10억이어도 더 갈 곳이 없으면 그 차례는 바로 끝납니다.
lesson-nine-players = 아홉 명이 차례로 움직이고, 거리가 같은 칸은 앞 번호가 가집니다.
step-of-expansion = --step { $step }: 확장 게임의 스텝은 플레이어 번호(1~9)입니다
help-gen-players = 플레이어 수, expansion 전용 (1~9)
gen-no-room = { $rows }×{ $cols } 격자에는 플레이어 { $players }명의 성을 놓을 수 없습니다. --players를 줄이거나 격자를 키우세요
