quantity-turns = K
puzzle-turret = 포탑 부수기
phase-attacker = 공격자
phase-victim = 공격 대상
phase-attack = 공격
phase-broken = 부서짐
phase-repair = 정비
step-attacker = 공격자
step-victim = 공격 대상
step-attack = 공격
step-broken = 부서짐
step-repair = 정비
result-damage = 피해 { $damage }
result-splash-laser = 경로 { $count }개는 { $half }씩
result-splash-bomb = 주위 { $count }개는 { $half }씩
result-broken = { $count }개
result-none = 없음
result-repaired = { $count }개 1씩 증가
result-search = BFS { $wave }단계
figures-live = 남은 포탑 { $count }
figures-strongest = 최고 { $power }
summary-turret-start = 가장 약한 포탑이 가장 강한 포탑을 공격합니다.
quantity-power = 공격력
unjudged-few-turrets = 포탑이 2개 미만
attack-laser = 레이저
attack-bomb = 포탄
direction-right = 우
direction-down = 하
direction-left = 좌
direction-up = 상
way-right = 오른쪽
way-down = 아래쪽
way-left = 왼쪽
way-up = 위쪽
title-attacker = 공격자가 { $cell }인 이유
title-victim = 공격 대상이 { $cell }인 이유
title-laser = 이 경로로 가는 이유
title-bomb = 포탄을 던지는 이유
title-broken = 부서지는 포탑
title-repair = 정비받는 포탑
why-attacker-power = **가장 약한** 포탑입니다(공격력 { $power }). 그다음은 { $next }입니다.
why-attacker-recency = 가장 약한 포탑이 { $count }개입니다. 그중 **가장 최근에 공격한** 포탑({ $turn }턴)입니다.
why-attacker-sum = 가장 약한 포탑이 { $count }개이고, { $finalists } 마지막 공격 턴도 같습니다. 그래서 **행+열이 가장 큰** 포탑을 고릅니다.
why-attacker-column = 가장 약한 포탑이 { $count }개이고, { $finalists } 마지막 공격 턴과 행+열도 같습니다. 그래서 **열이 가장 큰** 포탑을 고릅니다.
why-boost = 공격력이 N+M = { $rows }+{ $cols }만큼 영구히 오릅니다: { $before } + { $by } = { $after }.
why-gains = 공격력이 N+M = { $by }만큼 오릅니다.
why-victim-power = 공격자를 빼고 **가장 강한** 포탑입니다(공격력 { $power }). 그다음은 { $next }입니다.
why-victim-recency = 가장 강한 포탑이 { $count }개입니다. 그중 **공격한 지 가장 오래된** 포탑입니다.
why-victim-sum = 가장 강한 포탑이 { $count }개이고, { $finalists } 마지막 공격 턴도 같습니다. 그래서 **행+열이 가장 작은** 포탑을 고릅니다.
why-victim-column = 가장 강한 포탑이 { $count }개이고, { $finalists } 마지막 공격 턴과 행+열도 같습니다. 그래서 **열이 가장 작은** 포탑을 고릅니다.
finalists-all = 모두
finalists-some = 그중 { $count }개는
why-not-itself = 공격자가 { $power }까지 올라 더 강하지만, **자기 자신은 공격하지 않습니다**.
why-only-other = 공격자를 빼면 **하나 남은** 포탑입니다.
why-laser-moves = 레이저 경로: { $moves }.
why-laser-adjacent = 공격 대상이 **바로 옆 칸**이라 사이에 다른 포탑이 없습니다.
why-wraps = **가장자리를 { $count ->
        [1] 한 번
       *[other] { $count }번
    } 넘어** 반대편으로 이어집니다.
why-only-path = 길이가 { $steps }칸인 **유일한 최단 경로**입니다.
why-fork = 최단 거리는 { $steps }칸입니다. { $cell }에서 { $others }으로 가도 최단이지만 **{ $taken }이 우선**입니다.
why-bomb = 레이저가 닿는 포탑 { $count }개를 다 돌아도 **공격 대상까지 가는 경로가 없습니다**.
why-bomb-alone = 공격자의 **상하좌우가 모두 부서져** 레이저가 나갈 수 없습니다.
why-blast-wraps = 폭발 범위가 **가장자리를 넘어** 반대편까지 닿습니다.
why-attacker-spared = 공격자는 폭발 범위 안에 있어도 **피해가 없습니다**.
why-damage-victim-only = 공격 대상의 피해는 { $damage }. 피해를 입는 다른 포탑은 없습니다.
why-damage-laser = 공격 대상의 피해는 { $damage }, 경로 위 포탑의 피해는 { $damage }/2 = { $half }.
why-damage-bomb = 공격 대상의 피해는 { $damage }, 주위 8칸 포탑의 피해는 { $damage }/2 = { $half }.
why-search = **BFS { $wave }단계**에서 포탑 { $count }개에 새로 닿습니다. 칸의 숫자는 공격자로부터의 거리입니다.
why-search-goes-on = 공격 대상 { $victim }에는 아직 닿지 않았습니다.
why-search-found = 공격 대상 { $victim }에 닿았으므로 레이저로 공격합니다.
why-search-failed = { $victim }에 닿지 못한 채 탐색이 끝났으므로 포탄을 던집니다.
why-none-broken = 부서지는 포탑이 없습니다. 맞은 포탑 중 가장 낮은 { $cell }에도 공격력이 { $power } 남았습니다.
why-broken = { $count ->
        [1] { $cell }의 공격력이 { $power }까지 떨어져 **부서집니다**.
       *[other] 포탑 { $count }개가 공격력 0 이하가 되어 **부서집니다**.
    } 공격력은 0이 되고, 레이저가 지나갈 수 없습니다.
why-none-repaired = 남은 포탑이 모두 공격했거나 피해를 입어 정비받는 포탑이 없습니다.
why-repaired = 공격과 무관했던 포탑 { $count }개의 공격력이 **1씩 오릅니다**. 공격에 관여하고 살아남은 { $others }개는 그대로입니다.
why-end-turns = K = { $turns }턴을 모두 진행해 게임이 끝났습니다.
why-end-early = 남은 포탑이 2개 미만이라 { $turns }턴 중 { $played }턴 만에 끝났습니다.
chart-title-turret = 최고 공격력
opening-title-turret = 포탑 부수기
opening-turret = 턴마다 가장 약한 포탑이 가장 강한 포탑을 공격합니다. 경로가 있으면 레이저, 없으면 포탄입니다.
ending-turret = 남은 포탑 중 **가장 높은 공격력**은 { $answer }입니다.
title-search = 레이저 경로 탐색
column-power = 공격력
column-recency = 마지막 공격
column-sum = 행+열
column-column = 열
column-steps = 칸
never = 없음
inspect-broken = 부서진 포탑입니다.
inspect-never-attacked = 공격력 { $power }. 아직 공격한 적이 없습니다.
inspect-attacked = 공격력 { $power }. 마지막 공격은 { $turn }턴입니다.
inspect-ranks = { $turn }턴 시작 시 공격자 우선순위 { $attacker }위, 공격 대상 우선순위 { $victim }위 ({ $live }개 중).
inspect-rank-attacker = { $turn }턴 시작 시 공격자 우선순위 1위({ $live }개 중)라 공격 대상은 될 수 없습니다.
entry-turns = { $turns }턴
entry-boost = 공격자
entry-strike = 공격 대상
entry-splash = 절반 피해
entry-repair = 정비
event-break = 부서짐
event-bomb = 포탄
event-tie-break = 동점 처리
event-wrap = 가장자리 통과
log-laser = 레이저
log-bomb = 포탄
log-broken = { $count }개 부서짐
log-tie = 동점
log-wraps = 가장자리
log-hint-turret = 레이저, 포탄, 부서짐, 동점, 가장자리 또는 5,7 같은 좌표
edit-how-turret = 칸에 **공격력**을 바로 입력하세요. 0은 부서진 포탑입니다.
picker-tag-turret = 포탑
legend-attacker = 공격자
legend-victim = 공격 대상
legend-tied = 공격력 동점
legend-path = 레이저 경로
legend-blast = 포탄 범위
legend-searched = BFS 거리
legend-breaking = 방금 부서짐
legend-strongest = 정답
legend-bystander = 그 밖의 포탑 (색이 뚜렷할수록 강함)
legend-rubble = 부서진 포탑
legend-last-fired = **t7**: 7턴에 마지막으로 공격
manual-rules-turret =
    칸마다 공격력을 가진 포탑이 있고, 0은 부서진 포탑입니다. K턴을 진행하되, 남은 포탑이 2개 미만이 되면 바로 끝납니다.

    1. **공격자**: 가장 약한 포탑. 동점이면 가장 최근에 공격한 포탑, 행+열이 큰 포탑, 열이 큰 포탑 순입니다. 공격력이 N+M만큼 영구히 오릅니다.

    2. **공격 대상**: 공격자를 뺀 가장 강한 포탑. 동점 처리는 정반대입니다.

    3. **공격**: 부서지지 않은 포탑만 지나는 최단 경로로 레이저를 쏩니다(우/하/좌/상 우선). 경로가 없으면 공격 대상과 주위 8칸에 포탄을 던집니다. 가장자리는 반대편과 이어집니다. 공격 대상은 공격자의 공격력만큼, 나머지는 그 절반(내림)만큼 피해를 입습니다. 공격자는 피해가 없습니다.

    4. **부서짐**: 공격력이 0 이하가 된 포탑은 부서져 0으로 남습니다.

    5. **정비**: 공격하지도 맞지도 않은 포탑은 공격력이 1 오릅니다.

    남은 포탑 중 가장 높은 공격력이 **정답**입니다.
lesson-long-siege = 레이저가 가장자리를 넘나들다가, 길이 끊기면 포탄을 던집니다.
example-long-siege = 긴 공성전
lesson-attacker-recency = 2턴에 가장 약한 포탑이 둘이라, 최근에 공격한 쪽이 또 공격합니다.
example-attacker-recency = 공격자: 최근 공격 우선
lesson-attacker-sum = 가장 약한 포탑이 셋이라, 행+열이 가장 큰 포탑이 공격합니다.
example-attacker-sum = 공격자: 행+열 우선
lesson-attacker-column = 공격력도 행+열도 같으면, 열이 가장 큰 포탑이 공격합니다.
example-attacker-column = 공격자: 열 우선
lesson-victim-recency = 2턴에 가장 강한 포탑이 둘이라, 공격한 지 오래된 쪽이 맞습니다.
example-victim-recency = 대상: 오래된 공격 우선
lesson-victim-sum = 가장 강한 포탑이 셋이라, 행+열이 가장 작은 포탑이 맞습니다.
example-victim-sum = 대상: 행+열 우선
lesson-victim-column = 공격력도 행+열도 같으면, 열이 가장 작은 포탑이 맞습니다.
example-victim-column = 대상: 열 우선
lesson-direction-order = 최단 경로 여섯 개 중 하나를 우/하/좌/상 순서로 고릅니다.
example-direction-order = 우/하/좌/상 순서
lesson-wrapping-laser = 레이저가 가장자리로 나가 반대편 가장자리로 들어옵니다.
example-wrapping-laser = 가장자리를 넘는 레이저
lesson-corner-bomb = 모서리에 떨어진 포탄은 가장자리를 넘어 나머지 세 모서리도 맞힙니다.
example-corner-bomb = 모서리에 떨어진 포탄
lesson-attacker-spared = 공격자는 자기 포탄의 폭발 범위 안에 있어도 피해가 없습니다.
example-attacker-spared = 폭발 범위 안의 공격자
lesson-last-turret = K가 100이어도 포탑이 하나만 남으면 그 즉시 끝납니다.
example-last-turret = 마지막 포탑
step-of-turret = --step { $step }: 포탑 부수기의 스텝은 { $parts } 중 하나입니다
help-gen-turns = 턴 수, turret 전용 (1~1000)
gen-square = --shape non-square에서는 --rows와 --cols가 달라야 합니다
