unrecorded-unsupported = Only a Python, C, C++ or Java source file can be recorded.
unrecorded-build = The program's game was not recorded: the copy that records it does not build.
unrecorded-output = The program's game was not recorded: the copy that records it gives another result.
unrecorded-no-board = The program's game was not recorded: no board could be followed in it.

seen-line = line { $line }
seen-line-in = line { $line } in `{ $function }`
seen-line-called = line { $line } in `{ $function }` (called from line { $caller })
seen-no-cell = none
seen-misprinted = Every board of your program is right, but it printed { $printed }; its last board gives { $right }.
seen-looping = Your program was still in the loop or recursion at line { $line } when it was stopped.
seen-busy = Early in this game, your program went round the loop or recursion at line { $line } more often than any other.
seen-crashed = It met a runtime error at line { $line }: { $cause }
seen-crashed-in-turn = Your program crashed in turn { $turn }.
