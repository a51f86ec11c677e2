// Catches the signals of a crash, in C or C++.

#include <signal.h>

static void catch_crashes(void (*handler)(int)) {
    signal(SIGSEGV, handler);
    signal(SIGABRT, handler);
    signal(SIGFPE, handler);
    signal(SIGILL, handler);
#ifdef SIGBUS
    signal(SIGBUS, handler);
#endif
}
