## The frame

no-terminal = the viewer needs a terminal, and standard output is not one; use `gridstep trace FILE` for the game as text, or `gridstep solve FILE` for the answer
too-small = Please make the terminal at least { $columns }×{ $rows }. q quits.
recording = Playing the game through… { $percent }%
name-pasted = pasted text
edited = edited
scale-hint = 1 dot = { $block }
position-hint = { $first }-{ $last }
status-playing = playing
status-paused = paused
status-speed = { $speed }/s

## The side panel

panel-start = Start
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
chart-title-turret = The whole game
chart-title-expansion = Each player's castles over the whole game

## The why pane

opening-title-turret = Destroy the Turret
opening-title-expansion = Expansion Game
opening-turret = Each turn the weakest turret attacks the strongest: by laser if live turrets make a path, or else by bomb. The answer is the highest power left.
opening-expansion = In each round the players, in order, claim every empty cell within their speed of their castles. The answer is how many castles each ends with.
opening-keys = Press → to take a step, or Space to watch.
ending-title = Why the game ended
ending-turret = The highest power left is { $answer }.
ending-expansion = The answer is each player's number of castles.
saved-answer-agrees = the saved answer, { $saved }, agrees with the rules
title-search = The laser looks for a path
title-move = Why player { $player } stops here
title-wave = Wave { $wave } of player { $player }'s move
why-wave = This wave claims the { $count } empty { $count ->
        [one] cell
       *[other] cells
    } at distance { $wave } from the player's castles. The move may go as far as S = { $speed }.
why-wave-numbers = Bright cells show their distance.
column-power = power
column-recency = attacked
column-sum = r+c
column-column = col
never = never
more-tied = and { $count } more with the same power

## The inspector

inspect-title = Cell { $cell }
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
inspect-wall = A wall. Nobody can claim it or pass through.
inspect-unreachable = An empty cell that is walled off. Nobody ever claims it.
inspect-first-castle = Player { $player }'s castle from the start.
inspect-claimed = Player { $player }'s castle, claimed in round { $round }, wave { $wave }.
inspect-to-be-claimed = Empty. Player { $player } will claim it in round { $round }, wave { $wave }.
inspect-frontier = It is on the frontier: it touches an empty cell.

## Events

event-any = any event
event-break = a turret breaks
event-bomb = a bomb falls
event-tie-break = a tie-break
event-wrap = a laser wraps
event-out = a player is out
event-meet = two players meet
event-lead = the lead changes

## Notices

notice-event-kind = n and N jump to: { $kind } ({ $count } in this game)
notice-no-later-event = Nothing further on: { $kind }
notice-no-earlier-event = Nothing further back: { $kind }
notice-no-change = No other step that way changes { $cell }.
notice-nothing-to-pan = The whole board is in view. z zooms in.
notice-follow-on = The view follows the action.
notice-follow-off = The view stays where it is.
notice-only-case = This is the only case here. o opens another.
notice-copied = Input sent to the clipboard (the terminal must allow OSC 52).
notice-edited = The game now follows your change. u undoes it, and w saves it.
notice-nothing-to-undo = There is nothing to undo.
notice-nothing-to-redo = There is nothing to redo.
notice-saved = Saved { $name }
notice-saved-as = Saved { $name }, which is now the open file.
notice-reloaded = The file changed, and was reloaded.
notice-not-a-file = { $name } is not an ordinary file.
trouble-broken = Not reloaded: { $cause }
trouble-gone = The file is gone. This is its last good version.
trouble-edited = The file changed on disk. Undo your edits to reload it, or save them.
unreadable-title = Cannot open this
unreadable-kept = The game that was open is kept.

## Questions

ask-turn = Go to turn (0-{ $last }):
ask-round = Go to round (0-{ $last }):
ask-power = Starting power of { $cell } (now { $now }):
ask-land = Start { $cell } as . or # or 1-{ $players } (now { $now }):
ask-turns = K (now { $now }):
ask-speeds = Speeds:
ask-save = Save as:
complaint-turn = Type a number.
complaint-number = Type { $what } as a whole number from { $low } to { $high }.
complaint-land = Type . for empty, # for a wall, or a player from 1 to { $players }.
complaint-speeds = Type one speed for each player: { $players } in all.
complaint-protected = Choose another name: { $name } holds more than this case.
complaint-not-saved = Cannot save { $name }: { $cause }
confirm-title = Are you sure?
confirm-quit = You have unsaved edits. Quit and lose them?
confirm-open = You have unsaved edits. Open this and lose them?
confirm-replace = { $name } already exists. Replace it?
confirm-replace-newer = { $name } has changed on disk since you opened it. Replace that newer version?
confirm-keys = y yes    n no

## The picker

picker-title = Open: { $folder }
picker-placeholder = Type to filter, or type or drop a path
picker-keys = ↑↓ choose  Enter open  Esc close
picker-no-match = Nothing matches.
picker-too-large = Too large to preview. Enter opens it.
picker-cases = ({ $count } cases)
picker-tag-turret = turrets
picker-tag-expansion = expansion

## The footer

hint-step = step
hint-turn = turn
hint-round = round
hint-wave = wave
hint-play = play
hint-speed = speed
hint-go = go to
hint-event = event
hint-cursor = cursor
hint-last-change = jump
hint-change = changes
hint-zoom = zoom
hint-pan = pan
hint-explain = more
hint-puzzle = puzzle
hint-case = case
hint-open = open
hint-edit-cell = edit
hint-undo = undo
hint-save = save
hint-close = close
hint-help = help
hint-quit = quit

## The help

reader-close = Esc close
reader-scroll = ↑↓ scroll  { $last }/{ $total }  Esc close
manual-title = Help: keys, colours and rules
manual-keys = Keys
manual-legend = Colours and symbols
manual-rules = Rules
manual-timeline = Timeline:
manual-mouse = Click a cell or the timeline; the wheel zooms. Paste a puzzle to open it.
key-step = a step back, on
key-turn = previous, next turn
key-wave = a search wave back, on
key-play = play or pause
key-speed = faster, slower
key-ends = start, answer
key-leap = a tenth back, on
key-go = go to a turn
key-event = next, previous event
key-event-kind = choose the kind of event
key-difference = next, previous difference
key-cursor = move the cell cursor
key-last-change = to the cell's last change
key-change = its previous, next change
key-zoom = zoom in, out, fit
key-pan = pan
key-follow = follow the action, or not
key-explain = the whole explanation
key-chart = a large chart
key-puzzle = the other puzzle
key-case = previous, next case
key-open = open an example or a file
key-edit-cell = change the starting cell
key-edit-numbers = change K or the speeds
key-undo = undo, redo
key-save = save the input
key-copy = copy the input
key-picture = save this step as a PNG
key-help = this help
key-close = close whatever is open
key-repaint = redraw the screen
key-suspend = suspend to the shell
key-quit = quit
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
legend-castle = player 1's castle
legend-frontier = frontier
legend-fresh = just claimed
legend-fresh-frontier = both of those
legend-wave = claimed in wave 2
legend-empty = empty
legend-wall = wall
legend-unreachable = unreachable
manual-rules-turret =
    Each cell is a turret with a power; 0 is a broken one. The game lasts K turns, and stops early once fewer than two turrets live. In each turn:
    1. Attacker: the weakest turret. Ties go to the latest to attack, then the largest row+column, then the largest column. It gains N+M for good.
    2. Victim: the strongest of the others. Ties run the opposite way.
    3. Attack: a laser takes the shortest path over live turrets, preferring right, down, left, up. With no path, a bomb falls on the victim and the eight cells around it. The edges wrap. The victim loses the attacker's power, and the others hit lose half, rounded down. The attacker is never hurt.
    4. Broken: a turret at 0 or less breaks, and stays at 0.
    5. Repair: each live turret that neither attacked nor was hit gains 1.
    The answer is the highest power left.
manual-rules-expansion =
    Each player starts with some castles and has a speed S. In each round, players 1 to P move in order.
    A move claims every empty cell within S steps of any of the player's castles, all at once. Steps go up, down, left or right and round corners, but never through a wall or another player's castle. The edges do not wrap.
    So a move is up to S breadth-first waves from the frontier: the castles that touch an empty cell. A player with no frontier is out.
    The game ends when nobody can claim a cell; walled-off cells stay empty.
    The answer is each player's number of castles.

## Beside the user's own boards

theirs-true = True: { $step }
theirs-yours = Yours
theirs-nothing-yet = Your program has printed no board by this step.
theirs-earlier = Yours, printed earlier (line { $line })
theirs-same = Yours, line { $line }: the same
theirs-differs = Yours, line { $line }: { $count } { $count ->
        [one] cell differs
       *[other] cells differ
    }
notice-not-comparing = There is no log to compare with. Open one with: gridstep compare FILE LOG --view
notice-no-difference = No other board that way differs.
hint-difference = difference
