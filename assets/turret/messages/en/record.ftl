seen-in-turn = In turn { $turn } your program { $did }.
seen-in-turn-at = In turn { $turn }, at { $place }, your program { $did }.
seen-in-turn-after = In turn { $turn } your program { $did }. That step's last write was at { $place }.
seen-in-turn-copied = In turn { $turn } your program { $did }. That reached its board at { $place }, which copies in what other lines worked out.
seen-misread = While reading the input, at { $place }, your program stored { $value } in { $cell }; the input has { $power } there.
seen-late-boost = Every turn of your program is right. After the last, at { $place }, it took { $cell } from { $before } to { $after }, and printed that.
seen-difference = Your board first goes wrong in turn { $turn }: { $cell } ends at { $own }, not { $right }.
seen-difference-at = Your board first goes wrong in turn { $turn }: { $cell } ends at { $own }, not { $right }, last written at { $place }.
seen-got-to = Your program got as far as turn { $turn }.
seen-got-to-laser = Your program got past the boost of turn { $turn }, whose attack should be a laser to { $victim }.
seen-got-to-bomb = Your program got past the boost of turn { $turn }, whose attack should be a bomb: no laser reaches { $victim }.
seen-got-hit-laser = Your program got at least as far as hitting { $victim } in turn { $turn }, which should be a laser.
seen-got-hit-bomb = Your program got at least as far as hitting { $victim } in turn { $turn }, which should be a bomb: no laser reaches it.
seen-got-past-end = Your program got as far as turn { $turn }, which began with fewer than two turrets.

## What the program did. Each goes into one of the first three sentences.

seen-attacker-power = boosted { $chosen } as the attacker, with power { $theirs }; { $right } is the weakest, with { $ours }
seen-attacker-recency = boosted { $chosen } as the attacker; { $right } has the same power, { $power }, and attacked more recently
seen-attacker-sum = boosted { $chosen } as the attacker; { $right } ties on power and last attack, and has the larger row + column ({ $ours } against { $theirs })
seen-attacker-column = boosted { $chosen } as the attacker; { $right } ties on power, last attack and row + column, and has the larger column
seen-broken-attacker = boosted { $cell } as the attacker, though it was broken (power { $power })

seen-no-boost = attacked, but raised no turret on its board by N + M = { $boost }
seen-boost = raised the attacker { $cell } by { $gain }; it gains N + M = { $boost }
seen-boost-undone = took the attacker { $attacker } from { $power } back to { $after }; it keeps its N + M
seen-unboosted = took { $unboosted } from the victim { $victim }, which is the attacker's power before its N + M; the damage is { $power }

seen-victim-power = hit { $chosen } as the victim, with power { $theirs }; { $right } is the strongest, with { $ours }
seen-victim-recency = hit { $chosen } as the victim; { $right } has the same power, { $power }, and has gone longer without attacking
seen-victim-sum = hit { $chosen } as the victim; { $right } ties on power and last attack, and has the smaller row + column ({ $ours } against { $theirs })
seen-victim-column = hit { $chosen } as the victim; { $right } ties on power, last attack and row + column, and has the smaller column
seen-stale-choice = { $did }. That choice fits the powers as they would be without the repairs at line { $line }
seen-attacked-itself = hit the attacker { $attacker } itself with its full power; the victim is always another turret
seen-spared-victim = boosted { $attacker } to { $power }, and then did not hit { $victim }; the victim is the strongest other turret, however strong the attacker has become

seen-victim-unhurt = did not hit the victim { $cell }; it should lose the attacker's power, { $damage }
seen-victim-damage = left the victim { $cell } at { $after }, from { $before }; losing the attacker's power, { $damage }, leaves { $left }
seen-half-damage = left { $cell } at { $after }, from { $before }; losing half the attacker's power rounded down, { $damage }, leaves { $left }
seen-hit-twice = { $did }. It had already been hit in that turn, at { $place }
seen-fraction = left { $cell } with a fraction; the damage is rounded down, to { $damage }
seen-bombed = bombed { $victim }, and so hit { $cells }; a laser path existed
seen-like-a-bomb = hit { $cells }, around { $victim }, as a bomb would; a laser path existed
seen-path-order = sent the laser through { $cells }; the order right, down, left, up gives the path through { $right }
seen-path-longer = sent the laser through { $cells }; there is a shorter path (turrets on it: { $right })
seen-path-wraps = sent the laser through { $cells }; there is a shorter path over the edge (turrets on it: { $right })
seen-path-adjacent = sent the laser through { $cells }; the victim { $victim } is one step from the attacker
seen-path-over-edge = sent the laser through { $cells }; the victim { $victim } is one step from the attacker, over the edge
seen-path-missed = did not hit { $cells }, on the laser's path to { $victim }
seen-path-extra = hit { $cells }, off the laser's path to { $victim }
seen-path = did not follow the laser's path to { $victim } (hit off the path: { $extra }; not hit on it: { $missed })
seen-through-broken = sent the laser through { $cells }, already broken
seen-hit-attacker = took the attacker { $attacker } from { $power } to { $after }; the attacker is never hurt
seen-bombed-attacker = took the attacker { $attacker } from { $power } to { $after }; it lies in the blast, but a bomb never hurts the attacker
seen-blast-missed = did not hit { $cells }; with no laser path, a bomb hits all eight cells around the victim { $victim }
seen-blast-extra = hit { $cells }; with no laser path, a bomb hits only the eight cells around the victim { $victim }
seen-failed-in-laser = hit { $cell } with its laser, and never got to { $cells }, also on the path to { $victim }
seen-failed-in-bomb = hit { $cell } with its bomb, and never got to { $cells }, also around the victim { $victim }
seen-failed-in-loop = began the loop at line { $line }, which its laser does not run, and never got to { $cells }, around the victim { $victim }
seen-stuck-before-laser = boosted the right attacker, and then never left the loop at line { $line }; a laser to { $victim } was due
seen-stuck-before-bomb = boosted the right attacker, and then never left the loop at line { $line }; no laser reaches { $victim }, so a bomb was due
seen-hit-without-end = hit { $cell } again and again, and never ended its attack on { $victim }
seen-not-broken = left { $cell } at 1, from { $before }; a loss of { $damage } breaks it

seen-repaired-attacker = repaired the attacker { $cell }
seen-repaired-victim = repaired the victim { $cell }
seen-repaired-hit = repaired { $cell }, which it had hit in that turn
seen-repaired-broken = repaired { $cell }, which was broken
seen-repair-amount = took { $cell } from { $before } to { $after }; a repair adds 1
seen-not-repaired = did not repair { $cells }, which had no part in the attack
seen-none-repaired = added 1 to no turret on its board; a repair was due at { $cells }, which had no part in the attack

seen-past-turns = took { $cell } from { $before } to { $after }; the game ends after turn K = { $turns }
seen-past-end = took { $cell } from { $before } to { $after }; fewer than two turrets were left, so the game was over
seen-left-loop = { $did }. Its main loop is at line { $line }
seen-stopped = had stopped playing, though { $count } turrets were left and K is { $turns }

## The same in a few words, for the top line of the viewer.

headline-turn = Turn { $turn }: { $did ->
    [seen-attacker-power] the wrong turret attacked
    [seen-attacker-recency] the wrong turret won a tie
    [seen-attacker-sum] the wrong turret won a tie
    [seen-attacker-column] the wrong turret won a tie
    [seen-broken-attacker] a broken turret attacked
    [seen-no-boost] the attacker gained nothing
    [seen-boost] the boost is not N + M
    [seen-boost-undone] the boost was taken back
    [seen-unboosted] the damage lacks the boost
    [seen-victim-power] the wrong turret was hit
    [seen-victim-recency] a tie went to the wrong victim
    [seen-victim-sum] a tie went to the wrong victim
    [seen-victim-column] a tie went to the wrong victim
    [seen-stale-choice] the wrong turret was chosen
    [seen-attacked-itself] the attacker hit itself
    [seen-spared-victim] the victim was not hit
    [seen-victim-unhurt] the victim was not hit
    [seen-victim-damage] the victim's damage is wrong
    [seen-half-damage] the half damage is wrong
    [seen-hit-twice] a turret was hit twice
    [seen-fraction] the damage is not rounded down
    [seen-bombed] it bombed, but a path existed
    [seen-like-a-bomb] the hits are not the laser's
    [seen-path-order] the laser took another path
    [seen-path-longer] the laser took a longer path
    [seen-path-wraps] the laser took a longer path
    [seen-path-adjacent] the laser took a longer path
    [seen-path-over-edge] the laser took a longer path
    [seen-path-missed] a turret on the path was spared
    [seen-path-extra] a turret off the path was hit
    [seen-path] the hits are not the laser's
    [seen-through-broken] the laser crossed a broken turret
    [seen-hit-attacker] the attacker was hurt
    [seen-bombed-attacker] the blast hit the attacker
    [seen-blast-missed] the blast missed a turret
    [seen-blast-extra] a turret outside the blast was hit
    [seen-failed-in-laser] the laser never finished
    [seen-failed-in-bomb] the bomb never finished
    [seen-failed-in-loop] the bomb never finished
    [seen-stuck-before-laser] the attack never finished
    [seen-stuck-before-bomb] the attack never finished
    [seen-hit-without-end] the attack never finished
    [seen-not-broken] a turret did not break
    [seen-repaired-attacker] the attacker was repaired
    [seen-repaired-victim] the victim was repaired
    [seen-repaired-hit] a turret was hit and repaired
    [seen-repaired-broken] a broken turret was repaired
    [seen-repair-amount] a repair added more than 1
    [seen-not-repaired] a repair is missing
    [seen-none-repaired] no turret was repaired
    [seen-past-turns] it plays on after turn K
    [seen-past-end] it plays on after the end
    [seen-stopped] it stopped too soon
    [seen-left-loop] it stopped too soon
   *[other] it goes wrong
}.
headline-misread = The input was misread.
