help-check = Find the rule that your solution breaks, and a tiny case that shows it
help-check-source = A .py, .c, .cpp, .java, .js or .rs file, or an executable
help-check-cases = Files with cases of your own, to try first
help-check-command = The command that runs your solution, in place of a source file. No shell is used
help-check-budget = Go on trying random cases for this long [default: a fixed number of them]
help-check-timeout = The time limit of one run [default: 2; Java 5; Python and JavaScript 8]
help-check-json = Print the report as one JSON object
help-check-view = Open the failing cases in the viewer, with your game beside the true one
help-check-watch = Check again each time the source is saved
help-check-example =
    gridstep check my.py
    gridstep check my.py case.txt
    gridstep check main.cpp --watch
    gridstep check --budget 10 -- pypy3 my.py

check-no-program = give the solution to check, as in "gridstep check my.py", or its command after --
check-nothing-to-watch = --watch needs a source file, and the command names none
check-watching = watching { $name }: save it to check again, or press Ctrl-C to stop

check-stage-build = building
check-stage-detect = warming up
check-stage-probes = probing each rule
check-stage-random = trying random cases
check-stage-record = recording your game
check-stage-shrink = shrinking the failures
check-stage-large = trying the largest boards
check-stage-waiting = { $size }: no answer yet, waiting up to { $seconds } s
check-first-hang = { $size }: it does not finish
check-first-failure = { $size }: right { $right }, yours { $yours }

check-trouble-crashed = Runtime error: { $message }
check-trouble-timed-out = It hangs: no answer in { $seconds } s.
check-trouble-flooded = It prints without end, and was stopped.
check-obstacle-reads-file = It reads a file, but the judge gives the input on standard input. Read standard input here instead:
check-obstacle-writes-file = It writes its answer to a file, but the judge reads standard output. Write to standard output here instead:
check-obstacle-expects-case-count = It expects the number of test cases first. The judge gives one case and no count, so remove that loop.
check-obstacle-unknown-puzzle = It answers neither puzzle, so no rule was tested. If it is for one of them, say which with --puzzle turret or --puzzle expansion.
check-obstacle-crashes = It answers no easy board of either puzzle, so no rule was tested. Mend the runtime error first, or name the puzzle with --puzzle turret or --puzzle expansion.
check-obstacle-never-finishes = It does not finish even the easiest board, so no rule was tested.
check-nearly-all-wrong = Nearly every board is wrong, so no rule stands out. Look first at how it reads the input and prints the answer.
check-nearly-all-crash = Nearly every board fails, so no rule stands out. Mend the runtime error first.
check-constant = It prints { $answer } whatever the board. Does it read the judge's input, or a sample that was left in the source?
check-extra-output = It prints more than the answer, starting with "{ $line }". The judge rejects that: remove it, or print it to standard error.
check-wrong-form = The numbers are right, but their form is not: it prints "{ $output }" for "{ $right }". Print one line, with only a space between numbers.
check-undefined = Undefined behaviour, though the answer was right this time: { $message }

rule-name-limits = limits
rule-limits = the largest inputs, in time

check-hidden = unknown
check-limits-hidden = unknown until the faults above are mended
check-doubted-after-all = The largest inputs showed a fault that may be in a rule that passed above ({ $rules }):
check-fails-after-all = The largest inputs showed a fault in a rule that passed above:
check-failed = failed: { $rules }
check-slowest = the largest inputs ran in time, the slowest in { $seconds } s
check-unnamed = The rule: { $rule }
check-rarely-slow = Too slow on one unusual board
check-untested = A case that the judge never tests
check-perhaps-by = { $heading }, perhaps by the { $rule } fault above
check-after = { $heading }, after it breaks the { $rule } rule
check-ruleless-hang = A case on which it hangs
check-ruleless-memory = A case on which it runs out of memory
check-ruleless-crash = A case on which it crashes
check-ruleless-count = The boards are right, but the answer is not
check-ruleless-answer = A wrong answer, with no rule singled out
check-ruleless-another = Another wrong answer
check-tolerated = This is wrong by the statement, but the judge is reported to accept it.
check-right-all-the-same = No case was found in which this changes the answer.
check-own-cases = Your cases: { $passing } of { $count } pass.
check-own-wrong = right { $right }, yours { $yours }
check-own-other-puzzle = not run: it is a case of another puzzle
check-right = right
check-yours = yours
check-large-board = a { $size } board
check-printed-nothing = printed nothing
check-crashes-at = This case meets the runtime error at line { $line }.
check-runs-on-past = This case meets the runtime error at line { $line }, but runs on.
check-same-turn = That turn also breaks the { $rule } rule; the marks are the true game's.
check-crashed = crashed
check-timed-out = no answer in { $seconds } s
check-flooded = printed without end
check-as-printed = { $sum }, which is what you printed
check-with-the-others = Your other faults count here too.

check-log-turn = The boards that you print first go wrong in turn { $turn }, at { $cells }.
check-log-round = The boards that you print first go wrong in round { $turn }, at { $cells }.

check-verdict-passed = Passed.
check-verdict-extra-output = Extra output.
check-only-the-form = Wrong output format.
check-verdict-wrong-answer = Wrong answer.
check-verdict-timeout = Time limit exceeded.
check-over-memory = Memory limit exceeded.
check-verdict-crash = Runtime error.
check-verdict-compile-error = Compile error.
check-tried = Tried { $probes } probes, { $random } random cases and { $large } large.
check-tried-saved = Saved cases: { $passing } of { $saved } pass.
check-saved =
    { $count ->
        [one] Saved in { $folder }, to run first next time. To watch it:
       *[other] Saved in { $folder }, to run first next time. To watch each:
    }
check-try-view = Add --view to see your own game beside the true one.
check-unsaved = The cases could not be saved in { $folder }: { $cause }
