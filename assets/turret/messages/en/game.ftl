quantity-turns = K
puzzle-turret = Turrets
phase-attacker = attacker
phase-victim = victim
phase-attack = attack
phase-broken = broken
phase-repair = repair
step-attacker = Attacker
step-victim = Victim
step-attack = Attack
step-broken = Broken
step-repair = Repair
result-damage = { $damage } damage
result-splash-laser = { $count ->
        [one] one on the way loses
       *[other] { $count } on the way lose
    } { $half }
result-splash-bomb = { $count ->
        [one] one around it loses
       *[other] { $count } around it lose
    } { $half }
result-broken = { $count } { $count ->
        [one] turret
       *[other] turrets
    }
result-none = none
result-repaired = { $count } { $count ->
        [one] gains
       *[other] gain
    } 1
result-search = searching, wave { $wave }
figures-live = { $count } live
figures-strongest = strongest { $power }
summary-turret-start = The weakest turret attacks the strongest.
quantity-power = a power
unjudged-few-turrets = it has fewer than two turrets
attack-laser = Laser
attack-bomb = Bomb
direction-right = right
direction-down = down
direction-left = left
direction-up = up
way-right = right
way-down = down
way-left = left
way-up = up
title-attacker = Why { $cell } attacks
title-victim = Why { $cell } is the victim
title-laser = Why this path
title-bomb = Why a bomb falls
title-broken = What breaks
title-repair = Who is repaired
why-attacker-power = It is the **weakest**, with { $power }. The next has { $next }.
why-attacker-recency = { $count } turrets tie as weakest. This one **fired last**, in turn { $turn }.
why-attacker-sum = { $count } turrets tie as weakest, and { $finalists } also on when they last fired. This one has the **largest row + column**.
why-attacker-column = { $count } turrets tie as weakest, and { $finalists } also on when they last fired and on row + column. This one has the **largest column**.
why-boost = It gains N+M = { $rows }+{ $cols } for good: { $before } + { $by } = { $after }.
why-gains = It then gains N+M = { $by }.
why-victim-power = It is the **strongest** of the others, with { $power }. The next has { $next }.
why-victim-recency = { $count } turrets tie as strongest. This one has gone **longest without firing**.
why-victim-sum = { $count } turrets tie as strongest, and { $finalists } also on when they last fired. This one has the **smallest row + column**.
why-victim-column = { $count } turrets tie as strongest, and { $finalists } also on when they last fired and on row + column. This one has the **smallest column**.
finalists-all = all of them
finalists-some = { $count } of them
why-not-itself = The attacker now has more, { $power }, but it is **never its own victim**.
why-only-other = It is the **only other turret** left.
why-laser-moves = The laser goes { $moves }.
why-laser-adjacent = The victim is **next to the attacker**, so nothing stands between them.
why-wraps = It **wraps** over { $count ->
        [one] one edge
       *[other] { $count } edges
    }.
why-only-path = This is the **only shortest path**: { $steps } steps.
why-fork = It takes { $steps } steps. At { $cell }, going { $others } is just as short, but **{ $taken } comes first**.
why-bomb = The laser can reach { $count } { $count ->
        [one] turret
       *[other] turrets
    }, but **no path leads to the victim**.
why-bomb-alone = The attacker has **no live neighbour**, so no laser can leave it.
why-blast-wraps = This blast **wraps** over the edge.
why-attacker-spared = The attacker is inside the blast, but is **never hurt**.
why-damage-victim-only = The victim loses { $damage }. No other turret is hit.
why-damage-laser = The victim loses { $damage }; each turret on the way loses { $damage }/2 = { $half }.
why-damage-bomb = The victim loses { $damage }; each turret around it loses { $damage }/2 = { $half }.
why-search = **Wave { $wave }** reaches { $count } more { $count ->
        [one] turret
       *[other] turrets
    }. Cells show their distance from the attacker.
why-search-goes-on = The victim { $victim } is not reached yet.
why-search-found = The victim { $victim } is reached, so the attack is a laser.
why-search-failed = The search can go no further and has not reached { $victim }, so a bomb falls.
why-none-broken = Nothing breaks. The lowest of those hit, { $cell }, still has { $power }.
why-broken = { $count ->
        [one] { $cell } fell to { $power }, so it **breaks**. It stays at 0, and no laser can cross it.
       *[other] { $count } turrets fell to 0 or less, so they **break**. They stay at 0, and no laser can cross them.
    }
why-none-repaired = Every live turret attacked or was hit, so none is repaired.
why-repaired = { $count ->
        [one] One turret had no part in the attack, and **gains 1**.
       *[other] { $count } turrets had no part in the attack, and each **gains 1**.
    } { $others ->
        [one] The attacker gains nothing.
       *[other] The { $others } survivors that fired or were hit gain nothing.
    }
why-end-turns = The game is over: all K = { $turns } turns are played.
why-end-early = The game stops after { $played } of { $turns } turns: fewer than two turrets live.
chart-title-turret = Strongest turret
opening-title-turret = Destroy the Turret
opening-turret = Each turn, the weakest turret attacks the strongest: by laser if there is a path, or else by bomb.
ending-turret = The **highest power left** is { $answer }.
title-search = The laser looks for a path
column-power = power
column-recency = last fired
column-sum = row + col
column-column = column
column-steps = steps
never = never
inspect-broken = A broken turret.
inspect-never-attacked = Power { $power }. It has never fired.
inspect-attacked = Power { $power }. It last fired in turn { $turn }.
inspect-ranks = As turn { $turn } began it was #{ $attacker } of { $live } in line to attack, and #{ $victim } to be the victim.
inspect-rank-attacker = As turn { $turn } began it was #1 of { $live } in line to attack, so it is not the victim.
entry-turns = turn { $turns }
entry-boost = fires
entry-strike = victim
entry-splash = half hit
entry-repair = repair
event-break = a turret breaks
event-bomb = a bomb falls
event-tie-break = a tie-break
event-wrap = an attack wraps
log-laser = laser
log-bomb = bomb
log-broken = { $count } broken
log-tie = tie
log-wraps = wraps
log-hint-turret = laser, bomb, broken, tie, wraps, or a cell such as 5,7
edit-how-turret = Type a **power** into the cell. 0 is a broken turret.
picker-tag-turret = turrets
legend-attacker = attacker
legend-victim = victim
legend-tied = tied on power
legend-path = laser path
legend-blast = bomb blast
legend-searched = search distance
legend-breaking = breaks now
legend-strongest = the answer
legend-bystander = other turret, shaded by its power
legend-rubble = broken
legend-last-fired = **t7**: last fired in turn 7
manual-rules-turret =
    Each cell is a turret with a power; 0 is a broken one. The game lasts K turns, and stops early once fewer than two turrets live.

    1. **Attacker.** The weakest turret. Ties go to the latest to fire, then the largest row + column, then the largest column. It gains N+M for good.

    2. **Victim.** The strongest of the others. Ties run the opposite way.

    3. **Attack.** A laser takes the shortest path over live turrets, preferring right, down, left, up. With no path, a bomb falls on the victim and the eight cells around it. The edges wrap. The victim loses the attacker's power; the others hit lose half, rounded down. The attacker is never hurt.

    4. **Broken.** A turret at 0 or less breaks, and stays at 0.

    5. **Repair.** Each live turret that neither fired nor was hit gains 1.

    The **answer** is the highest power left.
lesson-long-siege = A laser winds over the edges; then turrets break and bombs fall.
example-long-siege = A long siege
lesson-attacker-recency = In turn 2 the weakest tie, and the latest to fire goes again.
example-attacker-recency = Attacker: last to fire
lesson-attacker-sum = Three turrets tie as weakest; the largest row+col attacks.
example-attacker-sum = Attacker: row + column
lesson-attacker-column = The weakest tie on row+col too; the largest column attacks.
example-attacker-column = Attacker: column
lesson-victim-recency = In turn 2 the strongest tie; the longest without firing is hit.
example-victim-recency = Victim: longest idle
lesson-victim-sum = Three turrets tie as strongest; the smallest row+col is hit.
example-victim-sum = Victim: row + column
lesson-victim-column = The strongest tie on row+col too; the smallest column is hit.
example-victim-column = Victim: column
lesson-direction-order = Six paths are equally short; right, down, left, up picks one.
example-direction-order = Right, down, left, up
lesson-wrapping-laser = The laser leaves by one edge and comes in at the opposite one.
example-wrapping-laser = A laser wraps
lesson-corner-bomb = A bomb on a corner wraps, and hits the other three corners.
example-corner-bomb = A bomb in the corner
lesson-attacker-spared = The attacker stands inside its own blast, and is not hurt.
example-attacker-spared = Inside its own blast
lesson-last-turret = K is 100, but the game stops as soon as one turret is left.
example-last-turret = The last turret
step-of-turret = --step { $step }: a step of a turret turn is one of { $parts }
help-gen-turns = Turns, for turret (1-1000)
gen-square = --shape non-square needs --rows and --cols to differ
