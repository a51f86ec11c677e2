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

lesson-citadel = Fast and slow players race for the gates, and the lead changes.
lesson-race-for-the-gap = Both are as far from the gap; whoever moves first takes it all.
lesson-walled-off-pocket = No step is diagonal, so the pocket stays empty to the end.
lesson-all-castles-at-once = Every castle of a player spreads in the same move, wave by wave.
lesson-round-the-corner = Speed counts steps along a path that bends, not a straight line.
lesson-huge-speed = S is a billion, but a move ends when there is nowhere left to go.
lesson-nine-players = Nine players move in order, and the earlier one wins each tie.

no-such-example = there is no example "{ $name }"; choose from { $names }
example-other-puzzle = the example { $name } is not for --puzzle { $puzzle }
step-of-turret = --step { $step }: a step of a turret turn is one of { $phases }
step-of-expansion = --step { $step }: a step of an expansion round is a player's number, from 1 to 9
step-of-start = --turn 0 is the starting board, which has no steps; turns count from 1
