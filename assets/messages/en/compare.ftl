help-compare = Find the first wrong board in your program's game or its debug output
help-compare-file = The puzzle that your program was given
help-compare-log = What your program printed; - or a pipe is standard input
help-compare-run = Run this source file or executable. Python, C, C++ and Java need no prints
help-compare-command = Run this command, with no shell, and read what it prints
help-compare-case = Which case of the file, from 1
help-compare-json = Print the result as one JSON object
help-compare-view = Open the viewer at the first wrong board
help-compare-timeout = Time limit for the run (default 2, Java 5, Python and JavaScript 8)
help-compare-example =
    gridstep compare input.txt debug.log
    gridstep compare input.txt --run my.py --view
    gridstep compare input.txt -- ./a.out

compare-needs-log = give the log too: gridstep compare FILE LOG, or gridstep compare FILE --run SOURCE
compare-log-and-program = give a log or a program to run, not both
compare-log-is-source = { $name } is a source file, not a log; to run it, put --run before it
compare-both-stdin = the puzzle and the log cannot both come from standard input
compare-timed-out = the program was stopped after { $seconds } s; what it had printed is compared
compare-flooded = the program was stopped after printing 64 MiB; the start of that is compared
compare-crashed = the program crashed: { $cause }
compare-reads-file = the program seems to read a file, but the puzzle is on its standard input
compare-output-of = the output of { $name }

compare-unsupported = compare cannot read the debug output of { $puzzle }; gridstep check can still find a failing case
compare-no-board = found no { $size } board in { $name }
compare-only-other-grids = { $count ->
        [one] One grid has
       *[other] { $count } grids have
    } that shape, but { $count ->
        [one] looks
       *[other] look
    } like flags, distances or the board of another puzzle.
compare-print-turn = Print the board at the end of each turn:
compare-print-round = Print the board at the end of each round:
compare-print-more = Print the board more often to find where it first goes wrong.

compare-same = { $count ->
        [one] The one board in the log is right.
       *[other] All { $count } boards are right.
    }
compare-differs = The first wrong board is { $when }: { $count ->
        [one] one cell differs.
       *[other] { $count } cells differ.
    }
compare-stops-early = The boards are right, but the log stops early, { $when }.
compare-runs-on = The boards are right, but the program runs on after the game is over.
compare-wrong-answer = The boards are right, but the final answer is wrong.
compare-no-answer = The boards are right, but the program does not finish with an answer.

compare-at-start = at the start
compare-at-turn = at the end of turn { $turn }
compare-at-round = at the end of round { $turn }
compare-at-end = at the end of the game

compare-yours = Yours (line { $line })
compare-true = True
compare-window = Rows { $rows } and columns { $cols } of { $size }.
compare-outside-window = { $count ->
        [one] One more wrong cell lies
       *[other] { $count } more wrong cells lie
    } outside.
compare-cell = { $cell } is { $yours }, should be { $right }
compare-more-cells = and { $count } more
compare-equals = Your board is the one that the true game has { $when }.

compare-steps-turn = What happens in turn { $turn }
compare-steps-round = What happens in round { $turn }

compare-length-turn = The true game lasts { $count } { $count ->
        [one] turn.
       *[other] turns.
    }
compare-length-round = The true game lasts { $count } { $count ->
        [one] round.
       *[other] rounds.
    }
compare-lacks-last = The game's last board is not printed, so it was not compared.
compare-answer-absent = The log does not end with an answer; the true one is { $right }.
compare-answer-right = The final answer, { $right }, is right.
compare-answer-wrong = Your answer on line { $line } is { $yours }; the true one is { $right }.

compare-mistakes = { $count ->
        [one] This mistake gives exactly your boards, up to here
       *[other] It is probably one of these: each gives exactly your boards, up to here
    }

compare-tally = Boards matched: { $matched } of { $boards }. Other grids set aside: { $aside }.
compare-schedule = Read as printed after { $points }.
compare-point-turn = each turn
compare-point-round = each round
compare-point-end = the game
compare-recorded-same = Every board of your program is right.
compare-recorded-stops = The boards are right, but the program stops early, { $when }.
compare-recorded-yours = Yours
compare-recorded-answer = Your answer is { $yours }; the true one is { $right }.
compare-recorded-no-answer = Your program gave no answer; the true one is { $right }.
compare-recorded-turn = Recorded from the program's own writes. Right turns: { $count }.
compare-recorded-round = Recorded from the program's own writes. Right rounds: { $count }.
