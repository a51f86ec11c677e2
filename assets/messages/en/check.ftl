help-check = Find the rule that your solution breaks, and a tiny case that shows it
help-check-source = A .py, .c, .cpp, .java, .js or .rs file, or an executable
help-check-command = The command that runs your solution, in place of a source file. No shell is used
help-check-budget = How long to try random cases [default: 1]
help-check-timeout = The time limit of one run [default: 2; Java 5; Python and JavaScript 10]
help-check-json = Print the report as one JSON object
help-check-view = Open the first failing case in the viewer, at the step that matters
help-check-watch = Check again each time the source is saved
help-check-example =
    gridstep check my.py
    gridstep check main.cpp --watch
    gridstep check --budget 10 -- pypy3 my.py

check-no-program = give the solution to check, as in "gridstep check my.py", or its command after --
check-nothing-to-watch = --watch needs a source file, and the command names none
check-watching = watching { $name }: save it to check again, or press Ctrl-C to stop

check-stage-build = building
check-stage-greet = warming up
check-stage-probes = probing each rule
check-stage-random = trying random cases
check-stage-shrink = shrinking the failures
check-stage-large = trying the largest boards

check-trouble-crashed = Runtime error: { $message }
check-trouble-stalled = It hangs: no answer in { $seconds } s.
check-trouble-flooded = It prints without end, and was stopped.
check-reads-file = It reads a file, but the judge gives the input on standard input. Remove this line:
check-expects-count = It expects the number of test cases first. The judge gives one case and no count, so remove that loop.
check-unknown-puzzle = It answers neither puzzle, so no rule was tested. If it is for one of them, say which with --puzzle turret or --puzzle expansion.
check-never-finishes = It does not finish even the easiest board, so no rule was tested.
check-hopeless = Nearly every board is wrong, so no rule stands out. Look first at how it reads the input and prints the answer.
check-extra-output = It prints more than the answer, starting with "{ $line }". The judge rejects that: remove it, or print it to standard error.
check-wrong-form = The numbers are right, but their form is not: it prints "{ $output }" for "{ $right }". Print one line, with only a space between numbers.
check-undefined = Undefined behaviour, though the answer was right this time: { $message }

check-hidden = hidden by another fault
check-slowest = the largest inputs ran in time, the slowest in { $seconds } s
check-unnamed = The rule: { $rule }
check-right = right
check-yours = yours
check-your-blast = your blast
check-large-board = a { $size } board
check-printed-nothing = printed nothing
check-crashed = crashed
check-stalled = no answer in { $seconds } s
check-flooded = printed without end
check-player = player { $player }
check-as-printed = { $sum }, which is what you printed
check-with-the-others = Your other faults count here too.
check-nobody = nobody
check-legend = turn { $turn }:  A attacker  V victim
check-legend-later = starting powers, with a later turn's marks
check-legend-splashed = half damage

check-fork-attacker = In turn { $turn } the attacker is { $right }, not { $theirs }.
check-fork-victim = In turn { $turn } the victim is { $right }, not { $theirs }.
check-fork-laser = In turn { $turn } there is a path, so the attack is a laser, not a bomb.
check-fork-bomb = In turn { $turn } there is no path, so the attack is a bomb, not a laser.
check-fork-splashed = In turn { $turn } half damage goes to { $right }; yours gives it to { $theirs }.
check-fork-power = After turn { $turn }'s { $phase } step, { $cell } is { $right }, not { $theirs }.
check-fork-plays-on = One turret is left after turn { $turn }, so the game ends there.
check-fork-owner = In round { $round }, { $cell } goes to player { $right }, not player { $theirs }.
check-fork-missed = In round { $round } player { $right } claims { $cell }; yours leaves it empty.
check-fork-unreachable = Nobody can reach { $cell }, so it stays empty.
check-log-turret = The boards that you print first go wrong in turn { $turn }, at { $cells }.
check-log-expansion = The boards that you print first go wrong in round { $turn }, at { $cells }.
check-true-laser = Look at turn { $turn }, when { $attacker } fires a laser at { $victim }.
check-true-bomb = Look at turn { $turn }, when { $attacker } has no path and bombs { $victim }.

check-twins-n-for-m = { $count } boards with N ≠ M fail, and each passes once it is padded to a square.
check-twins-no-stop = { $count } games that come down to one turret fail, and each passes when K ends it there.
check-twins-minimum-starts-at-5000 = This fault shows only once every turret is above 5000, which the judge never tests.
check-twins-path-search-too-slow = { $count } open boards run too long, and each is quick with fewer paths.
check-twins-waits-for-full-board = { $count } boards with a cell that nobody reaches hang, and each passes with a wall there.
check-twins-loops-s-times = { $count } boards with a huge S run too long, and each passes with a small one.
check-twins-rescans-board = { $count } long corridors run too long at S = 1, and are quick when a large S ends them in a few rounds.

check-verdict-passed = Passed.
check-verdict-extra-output = Extra output.
check-only-the-form = Wrong output format.
check-verdict-wrong-answer = Wrong answer.
check-verdict-timeout = Time limit exceeded.
check-verdict-crash = Runtime error.
check-verdict-compile-error = Compile error.
check-tried = Tried { $probes } probes, { $random } random cases and { $large } large.
check-tried-saved = Saved cases: { $passing } of { $saved } pass.
check-saved =
    { $count ->
        [one] Saved in { $folder }, to run first next time. To watch it:
       *[other] Saved in { $folder }, to run first next time. To watch each:
    }
check-unsaved = The cases could not be saved in { $folder }: { $cause }
