rule-name-shape = shape
rule-name-attacker = attacker
rule-name-boost = boost
rule-name-victim = victim
rule-name-laser = laser
rule-name-bomb = bomb
rule-name-broken = broken
rule-name-repair = repair
rule-name-stop = stop

rule-shape = boards with N ≠ M
rule-attacker = the weakest attacks; ties by last attack, row + column, column
rule-boost = the attacker gains N + M for good
rule-victim = the strongest other turret is hit; ties in reverse
rule-laser = shortest path over the edges: right, down, left, up
rule-bomb = half damage to the eight cells around, never the attacker
rule-broken = a turret at 0 or less is broken
rule-repair = live turrets outside the attack gain 1
rule-stop = K turns, or until one turret is left

mistake-n-for-m = rows and columns are mixed up, as when N stands for M
mistake-attacker-recency-reversed = a tie for attacker goes to the oldest attack, not the latest
mistake-attacker-sum-reversed = a tie for attacker goes to the smallest row + column, not the largest
mistake-attacker-column-reversed = a tie for attacker goes to the smallest column (or largest row)
mistake-sum-skipped = ties are broken without the row + column step
mistake-first-attack-forgotten = an attack in the first turn counts as none, as when both are stored as 0
mistake-recency-not-kept = ties ignore the turn of a turret's last attack
mistake-recency-counts-attacks = ties go by how often a turret attacked, not how lately
mistake-victim-counts-as-attacker = being hit counts as an attack too
mistake-boost-not-kept = the attacker's N + M is gone after the attack
mistake-boost-missing = the attacker never gains N + M
mistake-damage-before-boost = the damage is the attacker's power from before its N + M
mistake-victim-recency-reversed = a tie for victim goes to the latest attack, not the oldest
mistake-victim-sum-reversed = a tie for victim goes to the largest row + column, not the smallest
mistake-victim-column-reversed = a tie for victim goes to the largest column (or smallest row)
mistake-attacks-itself = the boosted attacker is chosen as its own victim
mistake-laser-does-not-wrap = the laser does not cross the edges
mistake-direction-order = the laser tries another order than right, down, left, up
mistake-path-chosen-backwards = the path is chosen from the victim's end
mistake-adjacent-victim-bombed = a victim next to the attacker is bombed, as when an empty path is read as none
mistake-damage-before-search = a victim that will break is bombed, as when it is hit before the search
mistake-laser-hits-attacker = the laser also hits the attacker, as part of its path
mistake-laser-hits-victim-twice = the victim also takes the path's half damage
mistake-splash-hits-attacker = the bomb also hits the attacker
mistake-splash-shape = the blast is not the eight cells around the victim
mistake-negative-not-broken = a turret below 0 is not treated as broken
mistake-hit-flags-kept = the marks on turrets in an attack are not cleared for the next turn
mistake-attacker-repaired = the attacker is repaired too
mistake-victim-repaired = the victim is repaired too
mistake-splashed-repaired = turrets that took half damage are repaired too
mistake-broken-repaired = broken turrets are repaired, and come back to life
mistake-repair-missing = no turret is ever repaired
mistake-no-stop = the game goes on with one turret left
mistake-minimum-starts-at-5000 = the search for the weakest starts at about 5000, but powers grow past that
mistake-path-search-too-slow = the path search is too slow on an open board

check-your-blast = your blast
check-nobody = nobody
check-legend = turn { $turn }:  A attacker  V victim
check-legend-later = starting powers, with a later turn's marks
check-own-board = yours before turn { $turn }
check-own-game = Your game left the true one in turn { $since }, so turn { $turn } is played on your own board.
check-legend-splashed = half damage
check-diverges-attacker = In turn { $turn } the attacker is { $right }, not { $yours }.
check-diverges-victim = In turn { $turn } the victim is { $right }, not { $yours }.
check-diverges-laser = In turn { $turn } there is a path, so the attack is a laser, not a bomb.
check-diverges-bomb = In turn { $turn } there is no path, so the attack is a bomb, not a laser.
check-diverges-splashed = In turn { $turn } half damage goes to { $right }; yours gives it to { $yours }.
check-diverges-power = After turn { $turn }'s { $phase } step, { $cell } is { $right }, not { $yours }.
check-diverges-plays-on = One turret is left after turn { $turn }, so the game ends there.

check-twins-n-for-m = { $count } boards with N ≠ M fail, and that failure goes once each is padded to a square.
check-twins-no-stop = { $count } games that come down to one turret fail, and that failure goes when K ends them there.
check-twins-minimum-starts-at-5000 = In this game every turret reaches 5000, which the judge never tests.
check-twins-path-search-too-slow = { $count } open boards are slow, and each is quick with fewer paths. Use a breadth-first search, and mark a cell when it is queued.
check-rare-limits = A search that tries every path takes too long to leave an open area. The judge has accepted such programs, but a breadth-first search is safer.
check-rare-laser = Only a laser path of over 20 steps fails. The judge is reported to accept such a cap.

compare-at-phase = in turn { $turn }, after the { $phase ->
        [attacker] boost
        [repair] repair
       *[attack] attack
    }
compare-cause-attacker = the attacker: { $sum }
compare-cause-victim = the victim: { $sum }
compare-cause-laser = on the laser's path: { $sum }
compare-cause-bomb = in the bomb's blast: { $sum }
compare-cause-repair = not hit, so repaired: { $sum }
compare-cause-broken = already broken
compare-cause-none = untouched so far this turn
compare-answer-is-turret = The answer is the highest power left on the last board.
compare-point-boost = each boost
compare-point-attack = each attack
compare-point-laser = each laser
compare-point-bomb = each bomb
