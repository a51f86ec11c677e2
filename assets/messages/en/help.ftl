## Help. The commands with a part of their own keep their help there.

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-examples = Examples
flag-help = Print this help
flag-version = Print the version

help-gridstep =
    Step through two coding-test grid puzzles, and find the rule that your solution breaks:
    Destroy the Turret (CodeTree) and Expansion Game (Baekjoon 16920).
    With no command, this opens the viewer.
help-gridstep-file = The input to view; - or a pipe reads standard input (default: the bundled examples)
help-gridstep-example-name = Open a bundled example, such as long-siege or citadel
help-gridstep-case = Which case of the file, from 1
help-gridstep-turn = Open at the end of this turn or round
help-gridstep-step = Open at a step of that turn (attacker, victim, attack, broken, repair), or a player's number
help-gridstep-play = Start playing at once
help-gridstep-speed = Steps a second while playing (default: each step gets the time that it needs)
help-gridstep-cell = Open with the cursor on this cell
help-gridstep-run = Play this solution beside the true game, and again each time that it is saved
help-gridstep-theme = The colours (default: dark)
help-gridstep-no-motion = Show each step at once, with no animation
help-gridstep-zero-based = Count rows and columns from 0, except in JSON
help-gridstep-ascii = Draw with ASCII only, if lines or arrows look out of place
help-gridstep-colors = The colours that the terminal can show, instead of detecting them
help-gridstep-puzzle = Read the input as this puzzle instead of detecting it
help-gridstep-lang = The language, instead of the system's
help-gridstep-example =
    gridstep --play
    gridstep input.txt --turn 7 --step attack
    gridstep check solution.py

help-solve = Print the judge's answer and nothing else, one line a case
help-solve-file = The input (default: standard input)
help-solve-example =
    gridstep solve input.txt
    gridstep gen turret --seed 7 | gridstep solve

help-trace = Print the game turn by turn, with the reason for each step
help-trace-file = The input (default: standard input)
help-trace-json = Print a line of JSON for each turn or move
help-trace-case = Only this case of the file, from 1
help-trace-example =
    gridstep trace input.txt
    gridstep trace input.txt --json > turns.jsonl

help-completions = Print a script that completes gridstep's commands in your shell
help-completions-shell = Your shell
help-completions-example =
    # Put the line for your shell in its start-up file.
    source <(gridstep completions bash)
    source <(gridstep completions zsh)
    gridstep completions fish | source
    gridstep completions powershell | Out-String | Invoke-Expression

## Usage errors

usage-unknown = unexpected argument '{ $arg }'
usage-one-file = check the command's spelling; a program with arguments goes after --, as in: gridstep check -- python3 my.py
usage-missing = missing { $arg }
usage-twice = { $arg } is given more than once
usage-conflict = { $arg } cannot be used with { $other }
usage-no-value = { $arg } needs a value
usage-bad-value = invalid value '{ $value }' for { $arg }
usage-extra-value = unexpected value '{ $value }' for { $arg }
usage-not-text = an argument is not valid Unicode
usage-other = the command line is not valid: { $cause }
usage-whole-number = give a whole number, 0 or more
usage-number = give a number
usage-from-one = it counts from 1
usage-out-of-range = the number is out of range
usage-choices = choose from { $choices }
usage-guess = did you mean { $guess }?
usage-more = For the options and an example, run: { $command } --help
