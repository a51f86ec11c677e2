runner-compile-error = the program does not compile
runner-compile-error-at = the program does not compile: { $place }
runner-no-such-file = there is no file { $name }
runner-unreadable = cannot read { $name }: { $cause }
runner-unknown-language = cannot tell how to run { $name }: give a .py, .c, .cpp, .java, .js or .rs file or an executable, or put the command that runs it after --
runner-missing-tool = { $language } is not installed, or not on the PATH (looked for { $tools })
runner-no-such-command = there is no command { $name } (no shell is used, so give each word on its own)
runner-cannot-start = cannot start { $name }: { $cause }
runner-source-and-command = give a source file or a command after --, not both
runner-bad-seconds = { $flag } takes seconds from 0 to { $most }, such as 2 or 0.5, not "{ $value }"
runner-zero-timeout = --timeout must be more than 0

runner-bad-memory = { $signal }: an index out of range, or recursion that never ends
runner-division = { $signal }: a division or remainder by zero
runner-signal = stopped by { $signal }
runner-status = exited with status { $status }
runner-memory = it used more than { $megabytes } MB of memory, and was stopped

runner-limits-unpublished = This judge's limits are not known, so Baekjoon's were used. The judge may allow more.
runner-limits-shorter = This is stricter than the judge, which allows { $seconds } s.
runner-limits-unknown-language = Its language is not known, so it had the limits of C++. The judge gives Java, Python and JavaScript more: check the source file to get those.
runner-limits-pypy = On the judge, PyPy3 has the same time and is often faster. To try it: gridstep check -- pypy3 FILE
