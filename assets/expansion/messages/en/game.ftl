quantity-players = P
puzzle-expansion = Expansion
quantity-speed = a speed
unjudged-no-castle = player { $player } has no castle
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
trace-move = Round { $round }, player { $player }
trace-castles = Castles: { $castles }
panel-round = Round { $round } of { $rounds }
panel-over-rounds = Over after { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
panel-nobody-moved = Nobody has moved yet
panel-mover = Player { $player } moves
panel-wave = wave { $wave }/{ $waves }
panel-speed = speed
panel-castles = castles
panel-gain = gain
panel-frontier = front
panel-share = share
panel-out = out
chart-title-expansion = Each player's castles over the whole game
opening-title-expansion = Expansion Game
opening-expansion = In each round the players, in order, claim every empty cell within their speed of their castles. The answer is how many castles each ends with.
ending-expansion = The answer is each player's number of castles.
title-move = Why player { $player } stops here
title-wave = Wave { $wave } of player { $player }'s move
why-wave = This wave claims the { $count } empty { $count ->
        [one] cell
       *[other] cells
    } at distance { $wave } from the player's castles. The move may go as far as S = { $speed }.
why-wave-numbers = Bright cells show their distance.
inspect-wall = A wall. Nobody can claim it or pass through.
inspect-unreachable = An empty cell that is walled off. Nobody ever claims it.
inspect-first-castle = Player { $player }'s castle from the start.
inspect-claimed = Player { $player }'s castle, claimed in round { $round }, wave { $wave }.
inspect-to-be-claimed = Empty. Player { $player } will claim it in round { $round }, wave { $wave }.
inspect-frontier = It is on the frontier: it touches an empty cell.
event-out = a player is out
event-meet = two players meet
event-lead = the lead changes
ask-land = Start { $cell } as . or # or 1-{ $players } (now { $now }):
ask-speeds = Speeds:
complaint-land = Type . for empty, # for a wall, or a player from 1 to { $players }.
complaint-speeds = Type one speed for each player: { $players } in all.
picker-tag-expansion = expansion
legend-castle = player 1's castle
legend-frontier = frontier
legend-fresh = just claimed
legend-fresh-frontier = both of those
legend-wave = claimed in wave 2
legend-empty = empty
legend-wall = wall
legend-unreachable = unreachable
manual-rules-expansion =
    Each player starts with some castles and has a speed S. In each round, players 1 to P move in order.
    A move claims every empty cell within S steps of any of the player's castles, all at once. Steps go up, down, left or right and round corners, but never through a wall or another player's castle. The edges do not wrap.
    So a move is up to S breadth-first waves from the frontier: the castles that touch an empty cell. A player with no frontier is out.
    The game ends when nobody can claim a cell; walled-off cells stay empty.
    The answer is each player's number of castles.
export-no-such-part-expansion = there is no player { $part }: the last is player { $parts }
export-idle-part-expansion = player { $part } claims nothing in round { $turn }, so the picture shows the step before
picture-expansion-start = In each round the players move in order. Each claims every empty cell within S steps of their castles.
picture-wave = This is wave { $wave } of { $waves }.
picture-player = P{ $player } · S = { $speed }
picture-out = out
lesson-citadel = Fast and slow players race for the gates, and the lead changes.
lesson-race-for-the-gap = Both are as far from the gap; whoever moves first takes it all.
lesson-walled-off-pocket = No step is diagonal, so the pocket stays empty to the end.
lesson-all-castles-at-once = Every castle of a player spreads in the same move, wave by wave.
lesson-round-the-corner = Speed counts steps along a path that bends, not a straight line.
lesson-huge-speed = S is a billion, but a move ends when there is nowhere left to go.
lesson-nine-players = Nine players move in order, and the earlier one wins each tie.
step-of-expansion = --step { $step }: a step of an expansion round is a player's number, from 1 to 9
help-gen-players = Players, for expansion (1-9)
gen-no-room = a { $rows }×{ $cols } board has no room for { $players } players' castles; give fewer --players or a larger board
