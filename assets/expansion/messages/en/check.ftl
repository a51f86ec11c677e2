rule-name-order = order
rule-name-reach = reach
rule-name-together = together
rule-name-blocking = blocking
rule-name-end = end

rule-order = players move in order, 1 to P
rule-reach = every cell within S steps, round corners
rule-together = all of a player's castles expand at once
rule-blocking = walls and others' castles block the way
rule-end = the game ends when nobody can claim a cell

mistake-scan-order = players move in the order that their castles appear on the board
mistake-reverse-order = players move from the last to the first
mistake-straight-lines = a move goes in four straight lines and never turns a corner
mistake-depth-first = a move is searched depth first, so its steps are not shortest distances
mistake-speed-capped = S is cut to the board's sides, but a winding path is longer
mistake-speed-ignored = every move goes one step, whatever S is
mistake-one-step-too-far = a move goes S + 1 steps
mistake-castle-by-castle = castles expand one at a time, and one's new cells block the next
mistake-one-castle = only one of a player's castles expands
mistake-static-distances = distances are taken once, so castles built later block nobody
mistake-waits-for-full-board = the game waits for a full board, but a walled-off cell stays empty
mistake-ends-when-one-is-stuck = the game ends when one player is stuck, though others can still move
mistake-loops-s-times = all S steps are run, even with nothing left to claim
mistake-rescans-board = each move costs as much as the whole board

check-player = player { $player }
check-diverges-owner = In round { $round }, { $cell } goes to player { $right }, not player { $yours }.
check-diverges-missed = In round { $round } player { $right } claims { $cell }; yours leaves it empty.
check-diverges-unreachable = Nobody can reach { $cell }, so it stays empty.

check-twins-waits-for-full-board = { $count } boards with a cell that nobody reaches hang, and each finishes with a wall there.
check-twins-loops-s-times = { $count } boards with a huge S run too long, and each finishes with a small one.
check-twins-rescans-board = { $count } long corridors are slow at S = 1, and are quick when a large S ends them in a few rounds. This is the worst legal input, which the judge may not hold.

compare-at-move = in round { $round }, after player { $player }'s move
compare-at-wave = in round { $round }, after player { $player }'s wave { $wave }
compare-cause-claimed = player { $player } claims it in round { $round }, wave { $wave }
compare-cause-unreached = nobody ever reaches it
compare-cause-fixed = there from the start, and never changes
compare-answer-is-expansion = The answer counts each player's castles on the last board, the starting ones too.
compare-point-wave = each wave
compare-point-move = each move
