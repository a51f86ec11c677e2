seen-in-round = In round { $turn } your program { $did }.
seen-in-round-at = In round { $turn }, at { $place }, your program { $did }.

## What the program did. Each goes into one of the sentences above.

seen-out-of-order = gave { $cell } to player { $player } before player { $first } had moved; players move in order, 1 to P
seen-too-few-steps = stopped player { $player } after step { $steps } of S = { $speed }, and did not claim { $cells }
seen-missed = did not claim { $cells } for player { $player }, though within their reach of S = { $speed }
seen-too-far = gave { $cell } to player { $player }, though it is farther than S = { $speed } from all of their castles
seen-castle-by-castle = expanded the castles of player { $player } one at a time, and did not claim { $cells }, within their reach of S = { $speed }; all castles expand at once
seen-claimed-wall = gave the wall { $cell } to player { $player }
seen-claimed-castle = gave { $cell } to player { $player }, though it was a castle of player { $owner }
seen-cut-off = gave { $cell } to player { $player }, though walls or other players' castles block every way there
seen-never-ends = went on looping, though nobody could claim a cell any more
seen-ended-early = made its last claim, though player { $player } could still claim { $cell }

## The same in a few words, for the top line of the viewer.

headline-round = Round { $turn }: { $did ->
    [seen-out-of-order] a player moved out of turn
    [seen-too-few-steps] a move stopped short
    [seen-missed] a cell in reach was left out
    [seen-too-far] a move went too far
    [seen-castle-by-castle] castles expanded one at a time
    [seen-claimed-wall] a wall was claimed
    [seen-claimed-castle] a castle was claimed again
    [seen-cut-off] a blocked cell was claimed
    [seen-never-ends] the game never ends
    [seen-ended-early] the game ended too soon
   *[other] it goes wrong
}.
