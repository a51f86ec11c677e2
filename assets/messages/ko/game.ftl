## 포탑 부수기

attack-laser = 레이저
attack-bomb = 포탄
direction-right = 우
direction-down = 하
direction-left = 좌
direction-up = 상

title-attacker = 공격자가 { $cell }인 이유
title-victim = 공격 대상이 { $cell }인 이유
title-laser = 레이저가 이 경로로 가는 이유
title-bomb = 포탄을 던지는 이유
title-broken = 부서지는 포탑
title-repair = 정비받는 포탑

why-attacker-power = 가장 약한 포탑이 공격자입니다: { $cell }, 공격력 { $power }.
why-attacker-recency = 가장 약한 포탑이 { $count }개라서, 가장 최근에 공격한 포탑을 고릅니다.
why-attacker-sum = 가장 약한 { $count }개 중 최근 공격도 같은 { $finalists }개에서 행+열이 가장 큰 포탑입니다.
why-attacker-column = 가장 약한 { $count }개 중 최근 공격, 행+열도 같은 { $finalists }개에서 열이 가장 큰 포탑입니다.
why-boost = 공격력이 N+M = { $rows }+{ $cols }만큼 영구히 오릅니다: { $before } + { $by } = { $after }.
why-victim-power = 공격자를 뺀 가장 강한 포탑이 공격 대상입니다: { $cell }, 공격력 { $power }.
why-victim-recency = 가장 강한 포탑이 { $count }개라서, 공격한 지 가장 오래된 포탑을 고릅니다.
why-victim-sum = 가장 강한 { $count }개 중 최근 공격도 같은 { $finalists }개에서 행+열이 가장 작은 포탑입니다.
why-victim-column = 가장 강한 { $count }개 중 최근 공격, 행+열도 같은 { $finalists }개에서 열이 가장 작은 포탑입니다.
why-only-other = 공격자를 빼면 남은 포탑은 { $cell }뿐입니다.

why-laser = 남은 포탑을 잇는 최단 경로 { $steps }칸: { $moves }
why-wraps = (가장자리 { $count }번 통과)
why-only-path = 길이가 같은 다른 경로는 없습니다.
why-fork = { $cell }에서 { $others } 방향도 최단이지만, 우/하/좌/상 순서상 { $taken } 방향이 먼저입니다.
why-bomb = 가장자리를 넘어가도 { $attacker }에서 { $victim }까지 레이저가 갈 경로가 없습니다.
why-attacker-spared = 공격자는 폭발 범위 안에 있어도 피해를 입지 않습니다.
why-damage-victim-only = 공격 대상의 피해는 { $damage }. 피해를 입는 다른 포탑은 없습니다.
why-damage-laser = 공격 대상의 피해는 { $damage }, 경로 위 포탑의 피해는 { $damage }/2 = { $half }.
why-damage-bomb = 공격 대상의 피해는 { $damage }, 주위 8칸 포탑의 피해는 { $damage }/2 = { $half }.
why-search = BFS { $wave }단계에서 포탑 { $count }개에 새로 닿습니다. 칸의 숫자는 공격자로부터의 거리입니다.
why-search-goes-on = 공격 대상 { $victim }에는 아직 닿지 않았습니다.
why-search-found = 공격 대상 { $victim }에 닿았으므로 레이저로 공격합니다.
why-search-failed = { $victim }에 닿지 못한 채 탐색이 끝났으므로 포탄을 던집니다.

why-none-broken = 피해를 입은 포탑의 공격력이 모두 0보다 커서 부서지는 포탑이 없습니다.
why-broken = 포탑 { $count }개가 공격력 0 이하가 되어 부서집니다. 공격력은 0으로 남고, 레이저도 지나갈 수 없습니다.
why-none-repaired = 남은 포탑이 모두 공격했거나 피해를 입어 정비받는 포탑이 없습니다.
why-repaired = 공격과 무관했던 포탑 { $count }개의 공격력이 1씩 오릅니다.
why-not-repaired = 공격자 { $attacker }, 그리고 피해를 입은 포탑 { $hit }개는 제외됩니다.
why-end-turns = K = { $turns }턴을 모두 진행해 게임이 끝났습니다.
why-end-early = 남은 포탑이 2개 미만이라 { $turns }턴 중 { $played }턴 만에 끝났습니다.

## 확장 게임

why-move = 플레이어 { $player }의 모든 성에서 동시에 { $waves }단계 확장해 { $gain }칸을 차지합니다.
why-speed-spent = 속도 S = { $speed }만큼 모두 확장해 멈춥니다.
why-nowhere-left = S = { $speed } 중 { $waves }단계 만에 더 갈 곳이 없어 멈춥니다.
incident-meet = 플레이어 { $player }, { $other }의 성이 처음 맞닿습니다.
incident-lead = 플레이어 { $player }의 성이 가장 많아집니다.
incident-out = 플레이어 { $player } 확장 종료: 빈 칸과 맞닿은 성이 없습니다.
why-end-full = 빈 칸이 남지 않아 게임이 끝났습니다.
why-end-walled-off = 아무도 더 확장할 수 없어 게임이 끝났습니다. 벽에 막힌 { $count }칸은 빈 칸으로 남습니다.

## 공통

answer = 정답
trace-case = 케이스 { $number }/{ $count }
trace-start = 시작
trace-turn = { $turn }턴
trace-move = { $round }라운드, 플레이어 { $player }
trace-castles = 성의 수: { $castles }
