## Turrets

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

## Expansion

why-move = Player { $player } claims { $gain } { $gain ->
        [one] cell
       *[other] cells
    } in { $waves } { $waves ->
        [one] wave
       *[other] waves
    }, from all their castles at once.
why-speed-spent = The move stops because its speed, S = { $speed }, is spent.
why-nowhere-left = The move stops at { $waves } of S = { $speed }: there is nowhere left to go.
incident-meet = Players { $player } and { $other } meet.
incident-lead = Player { $player } takes the lead.
incident-out = Player { $player } is out: no castle of theirs touches an empty cell.
why-end-full = The game is over: no empty cell is left.
why-end-walled-off = The game is over: nobody can claim a cell. { $count ->
        [one] One walled-off cell stays
       *[other] { $count } walled-off cells stay
    } empty.

## Both

answer = Answer
trace-case = Case { $number } of { $count }
trace-start = Start
trace-turn = Turn { $turn }
trace-move = Round { $round }, player { $player }
trace-castles = Castles: { $castles }
