// Logs a C or C++ program's writes, and compiles as either. src/record/log.rs describes the log and the settings.

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "gridstep_log.h"
#include "gridstep_signals.h"

enum { MAX_SITES = 8192, MAX_PENDING = 256, MAX_BYTES = 64, MAX_LINE = 256, ITEM_FIELDS = 6 };

// A write that has begun. Its right side may hold other writes, so they form a stack.
typedef struct {
    int site, caller, rank, size, pointee, old_bit;
    GridstepReader read;
    char *place, old[MAX_BYTES];
    long long path[3];
} Pending;

static Pending pending[MAX_PENDING];
static long long paths[MAX_SITES][3];
static int site_room[MAX_SITES], callers[MAX_SITES], budget, side, room, steps, waiting, used;
static char depth_known[MAX_SITES], buffer[1 << 16], *stack_top;

static void flush(void) {
    fwrite(buffer, 1, (size_t)used, stderr);
    fflush(stderr);
    used = 0;
}

static void line(const char *format, ...) {
    va_list values;
    va_start(values, format);
    used += vsnprintf(buffer + used, MAX_LINE, format, values);
    va_end(values);
    if (used + MAX_LINE > (int)sizeof buffer) flush();
}

static void finish(void) {
    line("\n\1.\n");
    flush();
}

// On return the fault happens again, and ends the program as it would have.
static void crash(int number) {
    finish();
    signal(number, SIG_DFL);
}

static void start(void) {
    char here, *rest = getenv("GRIDSTEP_RECORD");
    int each, site;
    stack_top = (char *)(size_t)&here;
    budget = (int)strtol(rest, &rest, 10);
    side = (int)strtol(rest, &rest, 10);
    each = (int)strtol(rest, &rest, 10);
    room = (int)strtol(rest, &rest, 10);
    for (site = 0; site < MAX_SITES; site++) site_room[site] = *rest && *++rest == '1' ? 0 : each;
    atexit(finish);
    catch_crashes(crash);
}

// Steps that grow slow, as when each copies a longer path, spend half the budget a second.
static void count_time(void) {
    static clock_t since;
    if (steps > 256 && clock() - since <= CLOCKS_PER_SEC) return;
    since = clock();
    if (steps > 256) steps = steps < budget / 2 ? budget / 2 : budget;
}

// Counts one pass of a loop, or one call of a recursive function.
int gridstep_tick(int site) {
    char here;
    if (!budget) start();
    if (++steps % 256 == 0) count_time();
    if (steps == budget / 2) {
        memset(depth_known, 0, sizeof depth_known);
        line("\n\1?");
    }
    if (!depth_known[site]) line("\n\1^ %d %ld", site, (long)((size_t)stack_top - (size_t)&here));
    depth_known[site] = 1;
    if (steps >= budget) {
        line("\n\1!\n");
        flush();
        _Exit(0);
    }
    if (site_room[site] > 0) {
        site_room[site]--;
        line("\n\1+ %d", site);
    }
    // No handler can run once the stack overflows.
    if (used && steps % 4096 == 0) flush();
    return 0;
}

void gridstep_call(int function, int from) { callers[function] = from; }

long long gridstep_index(int site, int axis, long long index) { return paths[site][axis] = index; }

void *gridstep_before(int site, int function, int rank, void *place, int size, int pointee, GridstepReader read) {
    Pending *write;
    if (!budget) start();
    if (waiting++ >= MAX_PENDING) return place;
    write = &pending[waiting - 1];
    write->size = 0;
    if (site_room[site] <= 0 || size > MAX_BYTES || pointee > MAX_BYTES) return place;
    if (rank && paths[site][0] > (rank > 1 && paths[site][1] >= ITEM_FIELDS ? side : side * side)) return place;
    if (rank > 1 && paths[site][1] > side) return place;
    write->site = site;
    write->caller = callers[function];
    write->rank = rank;
    write->size = size;
    write->pointee = pointee;
    write->read = read;
    write->place = (char *)place;
    memcpy(write->path, paths[site], sizeof write->path);
    memcpy(write->old, place, (size_t)size);
    write->old_bit = read && read(place);
    return place;
}

static int number(const char *bytes, int size) {
    int word;
    short half;
    if (size == 1) return (signed char)*bytes;
    if (size == 2) return memcpy(&half, bytes, 2), half;
    return memcpy(&word, bytes, 4), word;
}

// `old` is null if it is not known. `word` is the place within a struct, or -1.
static void log_number(const Pending *write, const char *place, const int *old, int value, int word) {
    char text[MAX_LINE / 2] = "-";
    int length = old ? snprintf(text, sizeof text, "%d", *old) : 1, axis;
    if (room <= 0 || site_room[write->site]-- <= 0) return;
    length += snprintf(text + length, sizeof text - (size_t)length, " %d", value);
    for (axis = 0; axis < write->rank + (word >= 0); axis++) {
        int index = axis < write->rank ? (int)write->path[axis] : word;
        length += snprintf(text + length, sizeof text - (size_t)length, " %d", index);
    }
    // Old MinGW has no format for 64 bits, but an address is exact as a double.
    line("\n\1= %d %d %.0f %s", write->site, write->caller, (double)(size_t)place, text);
    steps = 0;
    if (--room == 0) line("\n\1~");
}

// Logs the latest pending write. A struct is logged as 4-byte words, and so is one that is stored by pointer.
void *gridstep_after(void *value) {
    const Pending *write;
    char *object = 0;
    int at, old;
    if (--waiting >= MAX_PENDING || !pending[waiting].size) return value;
    write = &pending[waiting];
    if (write->pointee) memcpy(&object, write->place, sizeof object);
    if (write->read) {
        log_number(write, 0, &write->old_bit, write->read(write->place), -1);
    } else if (object) {
        for (at = 0; at + 4 <= write->pointee; at += 4) log_number(write, object + at, 0, number(object + at, 4), at / 4);
    } else if (write->size <= 2 || write->size % 4 == 0) {
        for (at = 0; at < write->size; at += 4) {
            old = number(write->old + at, write->size);
            log_number(write, write->place + at, write->pointee ? 0 : &old, number(write->place + at, write->size),
                       write->size > 4 && !write->pointee ? at / 4 : -1);
        }
    }
    return value;
}
