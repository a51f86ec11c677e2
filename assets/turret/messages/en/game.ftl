quantity-turns = K
puzzle-turret = Turrets
phase-attacker = attacker
phase-victim = victim
phase-attack = attack
phase-broken = broken
phase-repair = repair
quantity-power = a power
unjudged-few-turrets = it has fewer than two turrets
attack-laser = Laser
attack-bomb = Bomb
direction-right = right
direction-down = down
direction-left = left
direction-up = up
title-attacker = Why { $cell } attacks
title-victim = Why { $cell } is the victim
title-laser = Why the laser takes this path
title-bomb = Why a bomb falls
title-broken = What breaks
title-repair = Who is repaired
why-attacker-power = The weakest turret attacks: { $cell }, with { $power }.
why-attacker-recency = { $count } turrets tie as weakest; the latest to attack wins.
why-attacker-sum = { $count } tie as weakest, { $finalists } also on last attack; the largest row+col wins.
why-attacker-column = { $count } tie as weakest, { $finalists } also on the next two keys; the largest column wins.
why-boost = It gains N+M = { $rows }+{ $cols } for good: { $before } + { $by } = { $after }.
why-victim-power = The strongest other turret is the victim: { $cell }, with { $power }.
why-victim-recency = { $count } turrets tie as strongest; the longest without attacking is hit.
why-victim-sum = { $count } tie as strongest, { $finalists } also on last attack; the smallest row+col is hit.
why-victim-column = { $count } tie as strongest, { $finalists } also on the next two keys; the smallest column is hit.
why-only-other = { $cell } is the only other turret left.
why-laser = Shortest live path, { $steps } { $steps ->
        [one] step
       *[other] steps
    }: { $moves }
why-wraps = { $count ->
        [one] (wraps once)
       *[other] (wraps { $count } times)
    }
why-only-path = No other path is as short.
why-fork = At { $cell } { $others } is as short, but { $taken } comes first (right, down, left, up).
why-bomb = No path of live turrets joins { $attacker } to { $victim }, even over the edges.
why-attacker-spared = The attacker is inside the blast, but is never hurt.
why-damage-victim-only = The victim loses { $damage }. No other turret is hit.
why-damage-laser = The victim loses { $damage }; each turret on the way loses { $damage }/2 = { $half }.
why-damage-bomb = The victim loses { $damage }; each turret around it loses { $damage }/2 = { $half }.
why-search = Wave { $wave } reaches { $count } more { $count ->
        [one] turret
       *[other] turrets
    }. Cells show their distance from the attacker.
why-search-goes-on = The victim { $victim } is not reached yet.
why-search-found = The victim { $victim } is reached, so the attack is a laser.
why-search-failed = The search can go no further and has not reached { $victim }, so a bomb falls.
why-none-broken = Every turret that was hit is still above 0, so nothing breaks.
why-broken = { $count ->
        [one] One turret is at 0 or less, so it breaks. It stays at 0, and no laser can cross it.
       *[other] { $count } turrets are at 0 or less, so they break. They stay at 0, and no laser can cross them.
    }
why-none-repaired = Every live turret attacked or was hit, so none is repaired.
why-repaired = { $count ->
        [one] One turret neither attacked nor was hit, so it gains 1.
       *[other] { $count } turrets neither attacked nor were hit, so each gains 1.
    }
why-not-repaired = The attacker { $attacker } and the { $hit ->
        [one] victim
       *[other] { $hit } that were hit
    } gain nothing.
why-end-turns = The game is over: all K = { $turns } turns are played.
why-end-early = The game stops after { $played } of { $turns } turns: fewer than two turrets live.
panel-turn = Turn { $turn } of { $turns }
panel-over-turns = Over: { $turn } of { $turns }
panel-attacker = Attacker
panel-victim = Victim
panel-attack = Attack
panel-steps = { $steps } { $steps ->
        [one] step
       *[other] steps
    }
panel-damage = Damage
panel-half = half { $half }
panel-lasers = Lasers
panel-bombs = Bombs
panel-strongest = Strongest
panel-live = Live turrets
chart-title-turret = The whole game
opening-title-turret = Destroy the Turret
opening-turret = Each turn the weakest turret attacks the strongest: by laser if live turrets make a path, or else by bomb. The answer is the highest power left.
ending-turret = The highest power left is { $answer }.
title-search = The laser looks for a path
column-power = power
column-recency = attacked
column-sum = r+c
column-column = col
never = never
more-tied = and { $count } more with the same power
inspect-broken = A broken turret.
inspect-never-attacked = Power { $power }. It has never attacked.
inspect-attacked = Power { $power }. It last attacked in turn { $turn }.
inspect-ranks = As turn { $turn } began it was #{ $attacker } of { $live } in line to attack, and #{ $victim } to be the victim.
inspect-rank-attacker = As turn { $turn } began it was #1 of { $live } in line to attack, so it is not the victim.
entry-turns = turn { $turns }
entry-boost = attacks
entry-strike = victim
entry-splash = half hit
entry-repair = repair
event-break = a turret breaks
event-bomb = a bomb falls
event-tie-break = a tie-break
event-wrap = a laser wraps
ask-power = Starting power of { $cell } (now { $now }):
ask-turns = K (now { $now }):
picker-tag-turret = turrets
legend-attacker = attacker
legend-victim = victim
legend-tied = tied on power
legend-path = laser path
legend-blast = bomb blast
legend-searched = search distance
legend-breaking = breaks now
legend-repaired = repaired
legend-strongest = the answer
legend-bystander = other turret
legend-rubble = broken
manual-rules-turret =
    Each cell is a turret with a power; 0 is a broken one. The game lasts K turns, and stops early once fewer than two turrets live. In each turn:
    1. Attacker: the weakest turret. Ties go to the latest to attack, then the largest row+column, then the largest column. It gains N+M for good.
    2. Victim: the strongest of the others. Ties run the opposite way.
    3. Attack: a laser takes the shortest path over live turrets, preferring right, down, left, up. With no path, a bomb falls on the victim and the eight cells around it. The edges wrap. The victim loses the attacker's power, and the others hit lose half, rounded down. The attacker is never hurt.
    4. Broken: a turret at 0 or less breaks, and stays at 0.
    5. Repair: each live turret that neither attacked nor was hit gains 1.
    The answer is the highest power left.
picture-turret-start = In each turn the weakest turret attacks the strongest: by laser if there is a path, and by bomb if there is none.
picture-path = The laser takes the shortest path over live turrets: { $steps ->
        [one] one step
       *[other] { $steps } steps
    }.
picture-wrapping-path = The laser takes the shortest path over live turrets: { $steps ->
        [one] one step
       *[other] { $steps } steps
    }, { $wraps ->
        [one] wrapping once
       *[other] wrapping { $wraps } times
    }.
picture-damage = damage
picture-live = live
picture-strongest = strongest
picture-attacks = lasers / bombs
lesson-long-siege = A laser winds over the edges; then turrets break and bombs fall.
lesson-attacker-recency = In turn 2 the weakest tie, and the latest to attack goes again.
lesson-attacker-sum = Three turrets tie as weakest; the largest row+col attacks.
lesson-attacker-column = The weakest tie on row+col too; the largest column attacks.
lesson-victim-recency = In turn 2 the strongest tie; the longest without attacking is hit.
lesson-victim-sum = Three turrets tie as strongest; the smallest row+col is hit.
lesson-victim-column = The strongest tie on row+col too; the smallest column is hit.
lesson-direction-order = Six paths are equally short; right, down, left, up picks one.
lesson-wrapping-laser = The laser leaves by one edge and comes in at the opposite one.
lesson-corner-bomb = A bomb on a corner wraps, and hits the other three corners.
lesson-attacker-spared = The attacker stands inside its own blast, and is not hurt.
lesson-last-turret = K is 100, but the game stops as soon as one turret is left.
step-of-turret = --step { $step }: a step of a turret turn is one of { $parts }
help-gen-turns = Turns, for turret (1-1000)
gen-square = --shape non-square needs --rows and --cols to differ
