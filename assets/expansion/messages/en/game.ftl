quantity-players = P
puzzle-expansion = Expansion
player = Player { $player }
result-move = { $gain } { $gain ->
        [one] cell
       *[other] cells
    } in { $waves } { $waves ->
        [one] wave
       *[other] waves
    }
figures-empty = { $count } empty
summary-expansion-start = Players take turns to spread from their castles.
column-speed = S
column-frontier = frontier
column-castles = castles
column-out = out
quantity-speed = a speed
unjudged-no-castle = player { $player } has no castle
why-move = Player { $player } claims { $gain } { $gain ->
        [one] cell
       *[other] cells
    } in { $waves } { $waves ->
        [one] wave
       *[other] waves
    }, from all their castles at once.
why-speed-spent = It has gone **as far as S = { $speed }** allows.
why-nowhere-left = There is **nowhere left to go** after { $waves } { $waves ->
        [one] wave
       *[other] waves
    }, though S = { $speed }.
incident-meet = It **meets { $players }** for the first time.
incident-lead = It **takes the lead**.
incident-out = It is now **out**: none of its castles touches an empty cell.
incident-cut-off = It **cuts off { $players }**, who can never move again.
incident-player = player { $player }
incident-players = players { $players }
why-end-full = The game is over: no empty cell is left.
why-end-walled-off = The game is over: nobody can claim a cell. { $count ->
        [one] One walled-off cell stays
       *[other] { $count } walled-off cells stay
    } empty.
trace-move = Round { $round }, player { $player }
trace-castles = Castles: { $castles }
chart-title-expansion = Castles
opening-title-expansion = Expansion Game
opening-expansion = Each round, the players in turn claim every empty cell within S steps of their castles.
ending-expansion = The answer is each player's number of castles.
title-move = Why player { $player } stops here
title-wave = Wave { $wave } of player { $player }'s move
why-wave = This wave claims the { $count } empty { $count ->
        [one] cell
       *[other] cells
    } at **distance { $wave }** from the player's castles. The move may go as far as S = { $speed }.
inspect-wall = A wall. Nobody can claim it or pass through.
inspect-unreachable = An empty cell that is walled off. Nobody ever claims it.
inspect-first-castle = Player { $player }'s castle from the start.
inspect-claimed = **Player { $player }** claimed it in round { $round }, wave { $wave }. The arrows show the way from the castle at { $castle }.
inspect-to-be-claimed = Empty. Player { $player } will claim it in round { $round }, wave { $wave }.
inspect-frontier = It is on the frontier: it touches an empty cell.
event-out = a player is out
event-meet = two players meet
event-lead = the lead changes
log-out = P{ $player } out
log-lead = P{ $player } leads
log-meet = P{ $player } meets P{ $other }
log-hint-expansion = out, leads, meets, or a player such as P2
edit-speeds = S
edit-how-expansion = Type **#** for a wall, **1**-**9** for a castle or **.** for neither. The mouse then paints with it.
complaint-land = Type . for empty, # for a wall, or a player from 1 to 9.
complaint-speeds = Type a speed for each player: from { $low } to { $high } of them.
picker-tag-expansion = expansion
legend-castle = castle
legend-frontier = frontier
legend-fresh = new
legend-empty = empty
legend-wall = wall
legend-unreachable = walled off
manual-rules-expansion =
    Each player starts with some castles and has a **speed S**. In each round, players 1 to P move in order.

    A **move** claims every empty cell within S steps of any of the player's castles, all at once. Steps go up, down, left or right and round corners, but never through a wall or another player's castle. The edges do not wrap.

    So a move is up to S breadth-first **waves** from the **frontier**: the castles that touch an empty cell. A player with no frontier is **out**.

    The game ends when nobody can claim a cell; walled-off cells stay empty. The **answer** is each player's number of castles.
export-no-such-part-expansion = there is no player { $part }: the last is player { $parts }
export-idle-part-expansion = player { $part } claims nothing in round { $turn }, so the picture shows the step before
lesson-citadel = Fast and slow players race for the gates, and the lead changes.
example-citadel = The citadel
lesson-race-for-the-gap = Both are as far from the gap; whoever moves first takes it all.
example-race-for-the-gap = A race for the gap
lesson-walled-off-pocket = No step is diagonal, so the pocket stays empty to the end.
example-walled-off-pocket = A walled-off pocket
lesson-all-castles-at-once = Every castle of a player spreads in the same move, wave by wave.
example-all-castles-at-once = All castles at once
lesson-round-the-corner = Speed counts steps along a path that bends, not a straight line.
example-round-the-corner = Round the corner
lesson-huge-speed = S is a billion, but a move ends when there is nowhere left to go.
example-huge-speed = S is a billion
lesson-nine-players = Nine players move in order, and the earlier one wins each tie.
example-nine-players = Nine players
step-of-expansion = --step { $step }: a step of an expansion round is a player's number, from 1 to 9
help-gen-players = Players, for expansion (1-9)
gen-no-room = a { $rows }×{ $cols } board has no room for { $players } players' castles; give fewer --players or a larger board
