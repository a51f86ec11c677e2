seen-in-turn = { $turn }턴에 { $did }.
seen-in-turn-at = { $turn }턴에 { $place }에서 { $did }.
seen-in-turn-after = { $turn }턴에 { $did }. 그 단계에서 마지막으로 값을 바꾼 곳은 { $place }입니다.
seen-in-turn-copied = { $turn }턴에 { $did }. 다른 줄에서 계산한 결과를 { $place }에서 보드에 옮겨 적었습니다.
seen-misread = 입력을 읽을 때 { $place }에서 { $cell } 칸에 저장한 값은 { $value }입니다. 입력에서 그 칸의 값은 { $power }입니다.
seen-late-boost = 모든 턴은 맞습니다. 마지막 턴이 끝난 뒤 { $place }에서 { $cell } 포탑의 공격력을 바꾸고({ $before } → { $after }) 그 값을 출력했습니다.
seen-difference = 내 보드는 { $turn }턴에 처음 달라집니다: { $cell } 포탑이 정답은 { $right }, 내 보드는 { $own }입니다.
seen-difference-at = 내 보드는 { $turn }턴에 처음 달라집니다: { $cell } 포탑이 정답은 { $right }, 내 보드는 { $own }입니다. 마지막으로 값을 바꾼 곳은 { $place }입니다.
seen-got-to = { $turn }턴까지 진행했습니다.
seen-got-to-laser = { $turn }턴의 공격력 증가까지는 진행했습니다. { $victim } 포탑에 레이저 공격을 할 차례입니다.
seen-got-to-bomb = { $turn }턴의 공격력 증가까지는 진행했습니다. { $victim } 포탑까지 레이저 경로가 없어 포탄 공격을 할 차례입니다.
seen-got-hit-laser = { $turn }턴에 { $victim } 포탑에 피해를 준 데까지는 진행했습니다. 레이저 공격을 하는 턴입니다.
seen-got-hit-bomb = { $turn }턴에 { $victim } 포탑에 피해를 준 데까지는 진행했습니다. 레이저 경로가 없어 포탄 공격을 하는 턴입니다.
seen-got-past-end = { $turn }턴까지 진행했습니다. 그 턴이 시작할 때 남은 포탑은 2개 미만이었습니다.

## 프로그램이 한 일. 맨 위의 세 문장에 들어갑니다.

seen-attacker-power = 공격력 { $theirs }인 { $chosen } 포탑을 공격자로 삼았습니다. 가장 약한 포탑은 공격력 { $ours }인 { $right }입니다
seen-attacker-recency = { $chosen } 포탑을 공격자로 삼았습니다. 똑같이 공격력 { $power }인 { $right } 포탑이 더 최근에 공격했습니다
seen-attacker-sum = { $chosen } 포탑을 공격자로 삼았습니다. 공격력과 최근 공격이 같은 { $right } 포탑의 행+열이 더 큽니다({ $ours } > { $theirs })
seen-attacker-column = { $chosen } 포탑을 공격자로 삼았습니다. 공격력, 최근 공격, 행+열이 같은 { $right } 포탑의 열이 더 큽니다
seen-broken-attacker = 이미 부서진 { $cell } 포탑(공격력 { $power })을 공격자로 삼았습니다

seen-no-boost = 보드에서 어느 포탑의 공격력도 N+M = { $boost }만큼 올리지 않고 공격했습니다
seen-boost = 공격자 { $cell }의 공격력을 { $gain }만큼 올렸습니다. N+M = { $boost }만큼 올라야 합니다
seen-boost-undone = 공격자 { $attacker }의 공격력을 되돌렸습니다({ $power } → { $after }). 얻은 N+M은 계속 유지됩니다
seen-unboosted = 공격 대상 { $victim }에 N+M을 더하기 전의 공격력인 { $unboosted }만큼 피해를 줬습니다. 피해는 { $power }입니다

seen-victim-power = 공격력 { $theirs }인 { $chosen } 포탑을 공격했습니다. 가장 강한 포탑은 공격력 { $ours }인 { $right }입니다
seen-victim-recency = { $chosen } 포탑을 공격했습니다. 똑같이 공격력 { $power }인 { $right } 포탑이 공격한 지 더 오래되었습니다
seen-victim-sum = { $chosen } 포탑을 공격했습니다. 공격력과 최근 공격이 같은 { $right } 포탑의 행+열이 더 작습니다({ $ours } < { $theirs })
seen-victim-column = { $chosen } 포탑을 공격했습니다. 공격력, 최근 공격, 행+열이 같은 { $right } 포탑의 열이 더 작습니다
seen-stale-choice = { $did }. { $line }번째 줄의 정비를 반영하지 않은 공격력으로 고르면 이 결과가 나옵니다
seen-attacked-itself = 공격자 { $attacker } 자신에게 공격력만큼 피해를 줬습니다. 공격 대상은 항상 다른 포탑입니다
seen-spared-victim = 공격자 { $attacker }의 공격력을 { $power }까지 올린 뒤 { $victim } 포탑을 공격하지 않았습니다. 공격자가 가장 강해져도 공격 대상은 자신을 제외한 가장 강한 포탑입니다

seen-victim-unhurt = 공격 대상 { $cell }에 피해를 주지 않았습니다. 공격자의 공격력인 { $damage }만큼 줄어야 합니다
seen-victim-damage = 공격 대상 { $cell }의 공격력을 바꿨습니다({ $before } → { $after }). 공격자의 공격력인 { $damage }만큼 줄면 { $left }입니다
seen-half-damage = { $cell } 포탑의 공격력을 바꿨습니다({ $before } → { $after }). 공격자 공격력의 절반(내림)인 { $damage }만큼 줄면 { $left }입니다
seen-hit-twice = { $did }. 이 포탑은 같은 턴에 { $place }에서 이미 피해를 입었습니다
seen-fraction = { $cell } 포탑의 공격력을 소수로 만들었습니다. 피해량은 내림해서 { $damage }입니다
seen-bombed = { $victim } 포탑에 포탄을 던져 { $cells } 포탑에도 피해를 줬습니다. 레이저 경로가 있었습니다
seen-like-a-bomb = 포탄처럼 { $victim } 주위의 { $cells } 포탑에 피해를 줬습니다. 레이저 경로가 있었습니다
seen-path-order = 레이저가 { $cells } 포탑을 지났습니다. 우/하/좌/상 순서로는 { $right } 포탑을 지나야 합니다
seen-path-longer = 레이저가 { $cells } 포탑을 지났습니다. 더 짧은 경로가 있습니다(경로 위 포탑: { $right })
seen-path-wraps = 레이저가 { $cells } 포탑을 지났습니다. 가장자리를 넘어가는 더 짧은 경로가 있습니다(경로 위 포탑: { $right })
seen-path-adjacent = 레이저가 { $cells } 포탑을 지났습니다. 공격 대상 { $victim } 포탑은 공격자에서 한 칸 거리입니다
seen-path-over-edge = 레이저가 { $cells } 포탑을 지났습니다. 공격 대상 { $victim } 포탑은 가장자리를 넘으면 공격자에서 한 칸 거리입니다
seen-path-missed = { $victim }까지의 레이저 경로 위에 있는 { $cells } 포탑에 피해를 주지 않았습니다
seen-path-extra = { $victim }까지의 레이저 경로 밖에 있는 { $cells } 포탑에 피해를 줬습니다
seen-path = 피해를 준 포탑이 { $victim }까지의 레이저 경로와 다릅니다(경로 밖인데 맞음: { $extra } / 경로 위인데 안 맞음: { $missed })
seen-through-broken = 레이저가 이미 부서진 { $cells } 포탑을 지났습니다
seen-hit-attacker = 공격자 { $attacker }에 피해를 줬습니다({ $power } → { $after }). 공격자는 피해를 입지 않습니다
seen-bombed-attacker = 공격자 { $attacker }에 피해를 줬습니다({ $power } → { $after }). 포탄의 범위 안이어도 공격자는 피해를 입지 않습니다
seen-blast-missed = { $cells } 포탑에 피해를 주지 않았습니다. 레이저 경로가 없으면 포탄이 공격 대상 { $victim } 주위 8칸에 모두 피해를 줍니다
seen-blast-extra = { $cells } 포탑에 피해를 줬습니다. 레이저 경로가 없으면 포탄이 공격 대상 { $victim } 주위 8칸에만 피해를 줍니다
seen-failed-in-laser = 레이저로 { $cell } 포탑에 피해를 준 뒤, { $victim }까지의 경로에 남은 { $cells } 포탑에는 피해를 주지 못했습니다
seen-failed-in-bomb = 포탄으로 { $cell } 포탑에 피해를 준 뒤, 공격 대상 { $victim } 주위에 남은 { $cells } 포탑에는 피해를 주지 못했습니다
seen-failed-in-loop = 레이저 공격 때는 돌지 않는 { $line }번째 줄의 반복문에 들어간 뒤, 공격 대상 { $victim } 주위의 { $cells } 포탑에 피해를 주지 못했습니다
seen-stuck-before-laser = 공격자를 맞게 고른 뒤 { $line }번째 줄의 반복문을 벗어나지 못했습니다. { $victim } 포탑에 레이저 공격을 할 차례였습니다
seen-stuck-before-bomb = 공격자를 맞게 고른 뒤 { $line }번째 줄의 반복문을 벗어나지 못했습니다. { $victim } 포탑까지 레이저 경로가 없어 포탄 공격을 할 차례였습니다
seen-hit-without-end = { $cell } 포탑에 피해를 주는 일을 되풀이하며 { $victim } 포탑에 대한 공격을 끝내지 못했습니다
seen-not-broken = { $cell } 포탑을 남겨 두었습니다({ $before } → 1). { $damage }만큼 피해를 입으면 부서져야 합니다

seen-repaired-attacker = 공격자인 { $cell } 포탑을 정비했습니다
seen-repaired-victim = 공격 대상인 { $cell } 포탑을 정비했습니다
seen-repaired-hit = 이 턴에 피해를 입은 { $cell } 포탑을 정비했습니다
seen-repaired-broken = 부서진 { $cell } 포탑을 정비했습니다
seen-repair-amount = { $cell } 포탑의 공격력을 올렸습니다({ $before } → { $after }). 정비로는 1만 오릅니다
seen-not-repaired = 공격과 무관한 { $cells } 포탑을 정비하지 않았습니다
seen-none-repaired = 보드에서 공격력이 1 오른 포탑이 없습니다. 공격과 무관한 { $cells } 포탑은 정비를 받아야 합니다

seen-past-turns = { $cell } 포탑의 공격력을 바꿨습니다({ $before } → { $after }). 게임은 K = { $turns }턴에서 끝납니다
seen-past-end = { $cell } 포탑의 공격력을 바꿨습니다({ $before } → { $after }). 남은 포탑이 2개 미만이라 게임은 이미 끝났습니다
seen-left-loop = { $did }. 턴을 도는 반복문은 { $line }번째 줄에 있습니다
seen-stopped = 공격하지 않고 게임을 끝냈습니다. 포탑은 { $count }개 남아 있고 K = { $turns }입니다

## 같은 내용을 뷰어 맨 윗줄에 맞게 줄인 것입니다.

headline-turn = { $turn }턴: { $did ->
    [seen-attacker-power] 공격자를 잘못 골랐습니다
    [seen-attacker-recency] 동점에서 공격자를 잘못 골랐습니다
    [seen-attacker-sum] 동점에서 공격자를 잘못 골랐습니다
    [seen-attacker-column] 동점에서 공격자를 잘못 골랐습니다
    [seen-broken-attacker] 부서진 포탑이 공격자가 됐습니다
    [seen-no-boost] 공격력을 올리지 않았습니다
    [seen-boost] 공격력 증가가 N+M이 아닙니다
    [seen-boost-undone] 올린 공격력을 되돌렸습니다
    [seen-unboosted] 피해량에 N+M이 빠졌습니다
    [seen-victim-power] 공격 대상을 잘못 골랐습니다
    [seen-victim-recency] 동점에서 대상을 잘못 골랐습니다
    [seen-victim-sum] 동점에서 대상을 잘못 골랐습니다
    [seen-victim-column] 동점에서 대상을 잘못 골랐습니다
    [seen-stale-choice] 포탑을 잘못 골랐습니다
    [seen-attacked-itself] 공격자가 자신을 공격했습니다
    [seen-spared-victim] 공격 대상이 맞지 않았습니다
    [seen-victim-unhurt] 공격 대상이 맞지 않았습니다
    [seen-victim-damage] 공격 대상의 피해량이 다릅니다
    [seen-half-damage] 절반 피해량이 다릅니다
    [seen-hit-twice] 한 포탑을 두 번 맞혔습니다
    [seen-fraction] 피해량을 내림하지 않았습니다
    [seen-bombed] 경로가 있는데 포탄을 던졌습니다
    [seen-like-a-bomb] 레이저 경로와 다르게 맞혔습니다
    [seen-path-order] 레이저가 다른 경로로 갔습니다
    [seen-path-longer] 레이저가 돌아서 갔습니다
    [seen-path-wraps] 레이저가 돌아서 갔습니다
    [seen-path-adjacent] 레이저가 돌아서 갔습니다
    [seen-path-over-edge] 레이저가 돌아서 갔습니다
    [seen-path-missed] 경로 위 포탑이 맞지 않았습니다
    [seen-path-extra] 경로 밖 포탑이 맞았습니다
    [seen-path] 레이저 경로와 다르게 맞혔습니다
    [seen-through-broken] 레이저가 부서진 포탑을 지났습니다
    [seen-hit-attacker] 공격자가 피해를 입었습니다
    [seen-bombed-attacker] 포탄이 공격자도 맞혔습니다
    [seen-blast-missed] 포탄 범위의 포탑이 맞지 않았습니다
    [seen-blast-extra] 포탄 범위 밖 포탑이 맞았습니다
    [seen-failed-in-laser] 레이저 공격을 끝내지 못했습니다
    [seen-failed-in-bomb] 포탄 공격을 끝내지 못했습니다
    [seen-failed-in-loop] 포탄 공격을 끝내지 못했습니다
    [seen-stuck-before-laser] 공격을 끝내지 못했습니다
    [seen-stuck-before-bomb] 공격을 끝내지 못했습니다
    [seen-hit-without-end] 공격을 끝내지 못했습니다
    [seen-not-broken] 포탑이 부서지지 않았습니다
    [seen-repaired-attacker] 공격자를 정비했습니다
    [seen-repaired-victim] 공격 대상을 정비했습니다
    [seen-repaired-hit] 맞은 포탑을 정비했습니다
    [seen-repaired-broken] 부서진 포탑을 정비했습니다
    [seen-repair-amount] 정비로 1보다 많이 올렸습니다
    [seen-not-repaired] 정비를 빠뜨렸습니다
    [seen-none-repaired] 아무 포탑도 정비하지 않았습니다
    [seen-past-turns] K턴이 지나도 계속합니다
    [seen-past-end] 게임이 끝났는데 계속합니다
    [seen-stopped] 게임을 일찍 끝냈습니다
    [seen-left-loop] 게임을 일찍 끝냈습니다
   *[other] 여기서 틀립니다
}.
headline-misread = 입력을 잘못 읽었습니다.
