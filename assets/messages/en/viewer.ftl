## The frame

no-terminal = the viewer needs a terminal, and standard output is not one; use `gridstep trace FILE` for the game as text, or `gridstep solve FILE` for the answer
run-detecting = trying { $name } to see which puzzle it solves
run-needs-case = cannot tell which puzzle this program solves: give a FILE, --example or --puzzle
too-small = Please make the terminal at least { $columns }×{ $rows }. q quits.
loading = Playing the game through… { $percent }%
name-pasted = pasted text
name-blank = new board
edited = edited
scale-hint = 1 dot = { $block }
position-hint = { $first }-{ $last }
status-speed = { $speed }/s
status-turn = turn { $turn } / { $turns }
status-round = round { $turn } / { $turns }

## The side panel


## The why pane

ending-title = Why the game ended
heading-turn = Turn { $turn }
heading-round = Round { $turn }
game-over = Game over
opening-key = Press { $key } to begin
cut-short = …
axis-turn = turn { $turn }
axis-round = round { $turn }
saved-answer-agrees = the saved answer, { $saved }, agrees with the rules

## The inspector

inspect-title = Cell { $cell }

## Events

event-any = any event
log-title-turn = Turns
log-title-round = Rounds
log-keys = ↑↓ choose  / filter  Enter go  Esc close
log-keys-typing = ↑↓ choose  Enter go  Esc close
log-searching = Searching…

## Notices

notice-event-kind = n and N jump to: { $kind } ({ $count } in this game)
notice-no-later-event = Nothing further on: { $kind }
notice-no-earlier-event = Nothing further back: { $kind }
notice-no-change = No other step that way changes { $cell }.
notice-nothing-to-pan = The whole board is in view. z zooms in.
notice-follow-on = The view follows the action.
notice-follow-off = The view stays where it is.
notice-nothing-hidden = This puzzle hides nothing: the board is its whole state.
notice-base = Rows and columns now count from { $first }.
notice-only-case = This is the only case here. o opens another.
notice-copied = Input sent to the clipboard (the terminal must allow OSC 52).
notice-not-editable = This puzzle cannot be edited here. Change its file instead.
notice-edited = The game now follows your change. u undoes it, and w saves it.
notice-nothing-to-undo = There is nothing to undo.
notice-nothing-to-redo = There is nothing to redo.
notice-saved = Saved { $name }
notice-saved-as = Saved { $name }, which is now the open file.
notice-reloaded = The file changed, and was reloaded.
notice-not-a-file = { $name } is not an ordinary file.
reload-broken = Not reloaded: { $cause }
reload-gone = The file is gone. This is its last good version.
reload-edited = The file changed on disk. Undo your edits to reload it, or save them.
unreadable-title = Cannot open this
unreadable-kept = The game that was open is kept.

## Questions

ask-turn = Go to a turn (0-{ $last }) or a cell (row,col):
ask-round = Go to a round (0-{ $last }) or a cell (row,col):
complaint-go-to = Type a number, or a cell from { $first } to { $last }.
no-such-cell = --cell { $text }: give a row and a column, from { $first } to { $last }
ask-save = Save as:
ask-size = Rows and columns (now { $size }):
ask-numbers = { $name } (now { $now }):
complaint-size = Type two numbers, such as 4 5.
edit-title = Editing
complaint-number = Type { $what } as a whole number from { $low } to { $high }.
complaint-protected = Choose another name: { $name } holds something other than one plain case.
complaint-not-saved = Cannot save { $name }: { $cause }
confirm-title = Are you sure?
confirm-quit = You have unsaved edits. Quit and lose them?
confirm-open = You have unsaved edits. Open this and lose them?
confirm-replace = { $name } already exists. Replace it?
confirm-replace-newer = { $name } has changed on disk. Replace that newer version?
confirm-keys = y yes    n no

## The picker

picker-title = Open: { $folder }
picker-placeholder = Type to filter, or type or drop a path
picker-keys = ↑↓ choose  Enter open  Esc close
picker-no-match = Nothing matches.
picker-too-large = Too large to preview. Enter opens it.
picker-cases = ({ $count } cases)

## The footer

hint-step = step
hint-turn = turn
hint-round = round
hint-wave = wave
hint-play = play
hint-pause = pause
hint-log = list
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
hint-blank = blank board
hint-edit-numbers = change K or S
hint-edit-move = move
hint-edit-next = next cell
hint-edit-paint = move and paint
hint-edit-clear = clear the cell
hint-edit-rows = fewer, more rows
hint-edit-cols = fewer, more columns
hint-edit-size = type a size
hint-edit-done = done
hint-undo = undo
hint-save = save
hint-close = close
hint-help = help
hint-quit = quit

## The help

reader-close = Esc close
reader-scroll = ↑↓ scroll
reader-pages = ←→ page
manual-keys = Keys
manual-colours = Colours
keys-play = Play
keys-find = Find
keys-inspect = Inspect
keys-view = View
keys-cases = Cases
keys-other = Other
manual-rules = Rules
manual-mouse = Click a cell or the timeline; the wheel zooms. Paste a puzzle to open it.
key-step = a step back, on
key-turn = previous, next turn
key-wave = a search wave back, on
key-play = play or pause
key-speed = faster, slower
key-ends = start, answer
key-leap = a tenth back, on
key-go = go to a turn or a cell
key-log = list the turns
key-search = filter that list
key-hidden = when each turret last fired
key-base = count from 0, or from 1
key-theme = light or dark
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
key-edit-cell = edit the board
key-blank = start from a blank board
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

## Beside the user's own boards

yours-title = Yours
yours-true = Right
yours-answer = Yours
yours-in-true-game = in the true game
yours-answers = right { $right }, yours { $yours }
yours-none = none
yours-mark = goes wrong
yours-failure = failure { $number } of { $count }
yours-running = Running { $name }
yours-waiting = Your program is running…
yours-again = running again…
yours-not-run = Your program could not be run.
yours-no-board = No board to show
yours-log-outdated = The log is of the case before your edit. Press u to undo and see it again.
yours-right = Your program plays this case right.
yours-right-answer = Your answer is right.
yours-wrong-answer = Your answer is wrong.
yours-misprinted = Every board is right, but the answer is not.
yours-goes-wrong = First wrong { $when }.
yours-when-turn = in turn { $turn }
yours-when-round = in round { $turn }
yours-when-over = after the game is over
yours-crashed = Crashes: { $cause }
yours-crashed-at = Crashes at line { $line }: { $cause }
yours-crash-line = Crashes at line { $line }.
yours-looping = Still in the loop at line { $line } after { $seconds } s.
yours-timed-out = Still running after { $seconds } s.
yours-flooded = Prints without end.
yours-cut-short = This game is too long to record whole.
yours-reads-file = Line { $line } seems to read a file. The case is given on standard input.
yours-some-columns = { $shown } of { $count } columns
yours-more-writes = and { $count } more
yours-stopped = no more writes
yours-nothing-yet = none printed yet
yours-printed = log line { $line }
yours-earlier = printed earlier, line { $line }
yours-last-printed = the log ends at line { $line }
yours-cell = { $cell } is { $yours } in your game.
yours-cell-differs = { $cell } is { $yours } in your game, and should be { $right }.
yours-legend-wrong = a wrong cell of yours, outlined if it went wrong in this step
yours-legend-right = the same cell of the true board
source-called = { $function }, called from line { $caller }
source-line = line { $line }
notice-not-comparing = There is nothing to compare with. Try: gridstep FILE --run my.py
notice-no-difference = Nothing else goes wrong that way.
hint-difference = difference
hint-failure = failure
