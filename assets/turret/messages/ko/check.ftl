rule-name-shape = 보드 모양
rule-name-attacker = 공격자
rule-name-boost = 공격력 증가
rule-name-victim = 공격 대상
rule-name-laser = 레이저
rule-name-bomb = 포탄
rule-name-broken = 부서짐
rule-name-repair = 정비
rule-name-stop = 종료

rule-shape = N ≠ M인 보드
rule-attacker = 가장 약한 포탑. 동점이면 최근 공격, 행+열, 열 순
rule-boost = 공격자는 N+M을 얻고 계속 유지
rule-victim = 공격자를 뺀 가장 강한 포탑. 동점은 반대 순서
rule-laser = 가장자리를 넘는 최단 경로. 우, 하, 좌, 상 순
rule-bomb = 주위 8칸에 절반 피해. 공격자는 제외
rule-broken = 공격력이 0 이하면 부서짐
rule-repair = 공격과 무관한 포탑은 1 증가
rule-stop = K턴 뒤, 또는 포탑이 하나 남으면 종료

mistake-n-for-m = 행과 열(N과 M 등)을 바꿔 쓴 곳이 있습니다
mistake-attacker-recency-reversed = 공격자 동점일 때 가장 최근이 아니라 가장 오래전에 공격한 포탑을 고릅니다
mistake-attacker-sum-reversed = 공격자 동점일 때 행+열이 큰 쪽이 아니라 작은 쪽을 고릅니다
mistake-attacker-column-reversed = 공격자 동점일 때 열이 작은 쪽(행이 큰 쪽)을 고릅니다
mistake-sum-skipped = 동점 처리에서 행+열 비교가 빠졌습니다
mistake-first-attack-forgotten = 첫 턴에 공격한 포탑을 공격한 적 없는 포탑과 구별하지 못합니다(둘 다 0으로 기록할 때 등)
mistake-recency-not-kept = 동점 처리에 마지막으로 공격한 턴이 반영되지 않습니다
mistake-recency-counts-attacks = 마지막으로 공격한 턴 대신 공격 횟수를 비교합니다
mistake-victim-counts-as-attacker = 공격받은 포탑도 공격한 것으로 칩니다
mistake-boost-not-kept = 공격자가 얻은 N+M이 공격 후에 사라집니다
mistake-boost-missing = 공격자에게 N+M을 더하지 않습니다
mistake-damage-before-boost = N+M을 더하기 전의 공격력으로 피해를 줍니다
mistake-victim-recency-reversed = 공격 대상 동점일 때 가장 오래전이 아니라 가장 최근에 공격한 포탑을 고릅니다
mistake-victim-sum-reversed = 공격 대상 동점일 때 행+열이 작은 쪽이 아니라 큰 쪽을 고릅니다
mistake-victim-column-reversed = 공격 대상 동점일 때 열이 큰 쪽(행이 작은 쪽)을 고릅니다
mistake-attacks-itself = N+M을 얻은 공격자가 자기 자신을 공격 대상으로 고릅니다
mistake-laser-does-not-wrap = 레이저가 가장자리에서 반대편으로 넘어가지 않습니다
mistake-direction-order = 레이저의 방향 우선순위가 우, 하, 좌, 상이 아닙니다
mistake-path-chosen-backwards = 레이저 경로를 공격 대상 쪽에서부터 고릅니다
mistake-adjacent-victim-bombed = 바로 옆의 공격 대상에게 포탄을 던집니다(빈 경로를 경로 없음으로 볼 때 등)
mistake-damage-before-search = 부서질 공격 대상에게는 포탄을 던집니다(경로를 찾기 전에 피해를 줄 때 등)
mistake-laser-hits-attacker = 레이저가 경로의 시작인 공격자에게도 피해를 줍니다
mistake-laser-hits-victim-twice = 공격 대상이 경로의 절반 피해까지 함께 받습니다
mistake-splash-hits-attacker = 포탄이 공격자에게도 피해를 줍니다
mistake-splash-shape = 포탄의 범위가 공격 대상 주위 8칸과 다릅니다
mistake-negative-not-broken = 공격력이 음수가 된 포탑을 부서진 것으로 보지 않습니다
mistake-hit-flags-kept = 공격에 관여했다는 표시를 다음 턴에 초기화하지 않습니다
mistake-attacker-repaired = 공격자도 정비를 받습니다
mistake-victim-repaired = 공격 대상도 정비를 받습니다
mistake-splashed-repaired = 절반 피해를 받은 포탑도 정비를 받습니다
mistake-broken-repaired = 부서진 포탑도 정비를 받아 되살아납니다
mistake-repair-missing = 정비를 하지 않습니다
mistake-no-stop = 포탑이 하나만 남아도 멈추지 않습니다
mistake-minimum-starts-at-5000 = 최솟값 탐색을 5000 근처에서 시작하지만 공격력은 그보다 커질 수 있습니다
mistake-path-search-too-slow = 트인 보드에서 경로 탐색이 너무 느립니다

check-your-blast = 내 포탄
check-nobody = 없음
check-legend = { $turn }턴:  A 공격자  V 공격 대상
check-legend-later = 숫자는 시작할 때의 공격력입니다
check-own-board = { $turn }턴 직전의 내 보드
check-own-game = { $since }턴부터 정답과 달라져서 { $turn }턴은 내 보드를 기준으로 봅니다.
check-legend-splashed = 절반 피해
check-diverges-attacker = { $turn }턴의 공격자는 { $right }인데 내 풀이는 { $yours } 포탑을 골랐습니다.
check-diverges-victim = { $turn }턴의 공격 대상은 { $right }인데 내 풀이는 { $yours } 포탑을 골랐습니다.
check-diverges-laser = { $turn }턴에는 경로가 있으므로 포탄이 아니라 레이저입니다.
check-diverges-bomb = { $turn }턴에는 경로가 없으므로 레이저가 아니라 포탄입니다.
check-diverges-splashed = { $turn }턴에 절반 피해를 받아야 할 포탑: { $right }. 내 풀이에서 받은 포탑: { $yours }.
check-diverges-power = { $turn }턴 { $phase } 단계 뒤 { $cell }의 공격력은 { $right }인데 내 풀이는 { $yours }입니다.
check-diverges-plays-on = { $turn }턴이 끝나면 포탑이 하나뿐이므로 거기서 끝납니다.

check-twins-n-for-m = N ≠ M인 보드 { $count }개에서 틀리고, 정사각형으로 채우면 그 증상이 사라집니다.
check-twins-no-stop = 포탑이 하나만 남는 입력 { $count }개에서 실패하고, K를 그 턴까지로 줄이면 그 증상이 사라집니다.
check-twins-minimum-starts-at-5000 = 이 케이스에서는 모든 포탑이 5000 이상이 되는데, 채점 데이터에는 그런 경우가 없습니다.
check-twins-path-search-too-slow = 트인 보드 { $count }개에서 오래 걸리고, 경로 수를 줄이면 모두 금방 끝납니다. BFS를 쓰고, 큐에 넣을 때 방문 처리하세요.
check-rare-limits = 모든 경로를 다 시도하는 탐색은 트인 구역을 벗어나는 데 오래 걸립니다. 이런 풀이도 채점을 통과한 적이 있지만, BFS가 더 안전합니다.
check-rare-laser = 레이저 경로가 20칸을 넘을 때만 틀립니다. 이런 제한은 채점을 통과한다고 알려져 있습니다.

compare-at-phase = { $turn }턴 { $phase ->
        [attacker] 공격자 선정
        [repair] 정비
       *[attack] 공격
    } 후의
compare-cause-attacker = 공격자: { $sum }
compare-cause-victim = 공격 대상: { $sum }
compare-cause-laser = 레이저 경로: { $sum }
compare-cause-bomb = 포탄 범위: { $sum }
compare-cause-repair = 공격과 무관해 정비: { $sum }
compare-cause-broken = 이미 부서진 포탑
compare-cause-none = 이번 턴에는 아직 변화 없음
compare-answer-is-turret = 답은 마지막 보드에서 가장 강한 포탑의 공격력입니다.
compare-point-boost = 공격자 선정 후
compare-point-attack = 공격 후
compare-point-laser = 레이저 공격 후
compare-point-bomb = 포탄 공격 후
