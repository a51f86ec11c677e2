// Tells the line of a crash in a C or C++ program, and compiles as either. src/record/crash.rs adds the calls.

#include <stdio.h>

#include "gridstep_signals.h"

volatile int gridstep_line;

// On return the fault happens again, and ends the program as it would have.
static void crash(int number) {
    fprintf(stderr, "\n\1%d\n", gridstep_line);
    fflush(stderr);
    signal(number, SIG_DFL);
}

__attribute__((constructor)) static void start(void) {
    catch_crashes(crash);
}

// Always 0, so that it can be the condition of an `if` before a body that has no braces.
int gridstep_reach(int line) {
    gridstep_line = line;
    return 0;
}

// Called as a block is left, to go back to the statement that holds or called it.
void gridstep_leave(int *line) { gridstep_line = *line; }
