## The command

help-export = Save the game as an animation (.gif), or one step as a picture (.png)
help-export-file = The input; - or a pipe reads standard input
help-export-output = The file to write; its extension, .gif or .png, chooses the format
help-export-force = Replace the file if it exists
help-export-example-name = A bundled example instead of a file
help-export-case = Which case of the file, from 1
help-export-turns = GIF: the turns or rounds to show, such as 3-7, 3- or 3 (default: all)
help-export-turn = PNG: the end of this turn or round; 0 is the start (default: the answer)
help-export-step = PNG: a step of that turn (attacker, victim, attack, broken, repair), or a player's number
help-export-speed = GIF: steps a second, 0.1-50 (default: each step gets the time that it needs)
help-export-width = The picture's width, 300-4000 (default: 640, or more for a large board)
help-export-example =
    gridstep export input.txt -o game.gif
    gridstep export input.txt -o turn7.png --turn 7 --step attack
    gridstep export --example long-siege -o siege.gif --turns 1-5 --speed 2

export-drawing = Drawing
export-saved = saved { $name } ({ $size } kB)
export-sampled = the game is long, so it was { $sampled }; a short --turns A-B shows every step
export-no-input = name a FILE or an --example, or pipe the input in
export-format = { $name }: end the name in .gif for an animation, or in .png for one step
export-gif-only = { $flag } is for a GIF; choose a PNG's step with --turn N and --step STEP
export-png-only = { $flag } is for a PNG; choose a GIF's turns with --turns A-B
export-bad-turns = --turns { $value }: give the first and last turn, counted from 1, such as 3-7
export-out-of-range = { $flag } { $value } is out of range; give { $low }-{ $high }
export-beyond-turn = there is no turn { $turn }: the game ends after turn { $last }
export-beyond-round = there is no round { $turn }: the game ends after round { $last }
export-exists = { $name } already exists; add --force to replace it
export-cannot-save = cannot save { $name }: { $cause }

## Captions

picture-sampled-turn = sampled: { $every ->
        [one] one step a turn
       *[other] one step every { $every } turns
    }
picture-sampled-round = sampled: { $every ->
        [one] one step a round
       *[other] one step every { $every } rounds
    }
