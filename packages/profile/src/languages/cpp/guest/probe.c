/* Carries out one plan for a C or C++ program, as run/protocol.ts describes. */
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if __has_include(<execinfo.h>)
#include <execinfo.h>
#define HAS_BACKTRACE
#endif
#include "probe.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define LARGEST 1e300
enum { PLAIN, WATCH, MERGE };
enum { FUNCTIONS = 1024, DEPTHS = 1 << 18, KEYS = 1 << 20, TEXT = 1 << 24, MOST_FUEL = 1 << 16 };

typedef struct {
  int length;
  double *items;
} List;
typedef struct {
  unsigned long long key, visits;
  double total, solutions;
  void *value;
} Known;
typedef struct {
  int depth, function, is_solution;
  char *args, *returned;
} Traced;
/* A depth's sums, and the call that is running at it. */
typedef struct {
  double weights, seen, kept, mass, next, weight, total, solutions;
  int function;
  Traced *traced;
  Known *known;
} Level;

/* In the order of planNumbers. */
static union {
  struct {
    double mode, size, seed, limit_ms, limit_calls, keep_output, most_output, trace, room,
        cut_depth, hides, crowd, draw, burst_depth, burst_calls;
  };
  double numbers[15];
} plan;
static List functions, skip, weights, bursts;

/* Calls pass unseen while there is fuel. One that does not count costs none. */
long long qs_fuel, qs_cost[FUNCTIONS];
int qs_size, qs_seed;
/* What a call that is skipped, or whose result is hidden, returns. */
void *qs_given;

static Level outside[DEPTHS + 1], *const levels = outside + 1;
static Known table[KEYS];
static Traced *trace;
static void *nothing[FUNCTIONS];
static char has_returned[FUNCTIONS], text[TEXT], args[TEXT], *returned;
static int depth, function, is_in_burst, is_key, traced, distinct, skipped;
static long length, room;
static double granted, next_check, fuel, began, checked, spoke, burst_start, burst_began, solutions;
static const char STACK_OVERFLOW[] = "Stack overflow";
static FILE *host;

static double now(void) {
  struct timespec clock;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &clock);
  return clock.tv_sec * 1e3 + clock.tv_nsec / 1e6;
}

/* SplitMix64. */
static double draw(void) {
  static unsigned long long count;
  unsigned long long bits = (((unsigned long long)plan.draw << 32) + ++count) * 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return ((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

/* Lets this many calls by, in place of any that are still to pass. */
static void refuel(double calls) {
  granted += calls - qs_fuel;
  qs_fuel = calls;
}

static void report(const char *ending, const char *failure) {
  double ms = now() > checked ? now() : checked;
  refuel(0);
  fflush(stdout);
  fprintf(host, "\1queenside {\"ending\":\"%s\",\"calls\":%.0f,\"ms\":%.4f", ending, granted,
          ms - began);
  if (failure)
    fprintf(host, ",\"failure\":{\"kind\":\"%s\",\"text\":\"%s\",\"isInside\":%s}",
            failure == STACK_OVERFLOW ? "overflow" : "threw", failure, depth ? "true" : "false");
  if (returned) fprintf(host, ",\"returned\":%s", returned);
  fprintf(host, ",\"total\":%.17g,\"distinct\":%d,\"solutions\":%.17g", outside->total, distinct,
          solutions + outside->solutions);
  for (int column = 0; column < 3; column++) {
    fputs((char *[]){",\"levels\":[", "],\"seen\":[", "],\"kept\":["}[column], host);
    for (Level *at = levels; at->seen; at++) {
      double sums[] = {at->weights, at->seen, at->kept};
      fprintf(host, "%s%.17g", at > levels ? "," : "", sums[column]);
    }
  }
  fputs("],\"trace\":[", host);
  for (Traced *at = trace; at < trace + traced; at++) {
    fprintf(host, "%s[%d,%d,%s,[%s],%s]", at > trace ? "," : "", at->depth, at->function,
            at->is_solution ? "true" : "false", at->args, at->returned);
  }
  fputs("],\"bursts\":[", host);
  for (int at = 0; at < bursts.length; at += 2)
    fprintf(host, "%s[%.0f,%.6f]", at ? "," : "", bursts.items[at], bursts.items[at + 1]);
  fputs("]}\n", host);
  fflush(host);
  _Exit(0);
}

static void check_limits(void) {
  static __thread char thread;
  static char *first_thread;
  if (!first_thread) first_thread = &thread;
  if (first_thread != &thread) report("failed", "Recursion on several threads cannot be followed");
  double time = now();
  if (granted >= plan.limit_calls || time - began > plan.limit_ms) report("limit", 0);
  if (time - spoke > 20) {
    spoke = time;
    fputs("\1queenside \"alive\"\n", host);
    fflush(host);
  }
  fuel = time - checked < 2 ? MIN(2 * fuel + 1, MOST_FUEL) : (long)fuel / 2;
  checked = time;
  next_check = MIN(granted + fuel + 1, plan.limit_calls);
}

/* Says whether a call that found no fuel is to be watched. */
int qs_meet(int met) {
  qs_fuel = 0;
  if (granted >= next_check) check_limits();
  granted++;
  double unseen = plan.mode == PLAIN ? LARGEST : 0;
  if (is_in_burst) unseen = burst_start + plan.burst_calls - granted;
  if (unseen > 0) refuel(MIN(unseen, next_check - granted));
  function = met;
  is_key = plan.mode == MERGE;
  length = args[0] = 0;
  room = is_key ? 1024 : traced < plan.trace ? plan.room : 0;
  return unseen <= 0;
}

/* Adds to the text of a value, and says whether there is room for more. */
int qs_put(const char *more) {
  while (*more && length <= room) text[length++] = *more++;
  return length < room;
}

static char *quoted(const char *from, long count, int is_cut) {
  char *start = malloc(6 * count + 6), *to = start;
  *to++ = '"';
  for (; count-- && *from; from++) {
    if ((unsigned char)*from < ' ' || strchr("\"\\", *from)) to += sprintf(to, "\\u%04x", *from);
    else *to++ = *from;
  }
  strcpy(to, is_cut ? "…\"" : "\"");
  return start;
}

static char *take_text(void) {
  char *taken = quoted(text, length > room ? room - 1 : length, length > room);
  length = 0;
  return taken;
}

/* Begins a list, and says whether its items are wanted. A key holds only how many there are. */
int qs_list(long count) {
  if (is_key) qs_show('l', 0, (long long)count);
  return !is_key && qs_put("[");
}

void qs_show(int kind, const char *name, ...) {
  if (length >= room) return;
  char number[32], *string = 0;
  va_list value;
  va_start(value, name);
  if (kind == 'i' || kind == 'l')
    sprintf(number, "%lld", kind == 'i' ? va_arg(value, int) : va_arg(value, long long));
  if (kind == 'd') sprintf(number, "%.15g", va_arg(value, double));
  if (kind == 'b') strcpy(number, va_arg(value, int) ? "true" : "false");
  if (kind == 'c') string = quoted((char[]){va_arg(value, int)}, 1, 0);
  if (kind == 's') {
    const char *whole = va_arg(value, const char *);
    if (!whole || is_key) sprintf(number, "%ld", whole ? (long)strlen(whole) : 0);
    else string = quoted(whole, strnlen(whole, room), 0);
  }
  qs_put(string ? string : kind == '?' ? name : number);
  free(string);
  va_end(value);
}

void qs_end_argument(void) {
  if (is_key) qs_put(",");
  if (is_key || !room) return;
  char *argument = take_text();
  strcat(strcat(args, *args ? "," : ""), argument);
  free(argument);
}

void qs_begin_result(void) {
  is_key = length = 0;
  room = MIN(plan.keep_output, TEXT - 1);
}
void qs_end_result(void) {
  if (room) returned = take_text();
}
void qs_show_table(char ***table, int count, const int *widths) {
  qs_begin_result(), qs_put("[");
  for (int row = 0; row < count; row++) {
    qs_put(row ? ", [" : "[");
    for (int at = 0; at < widths[row]; at++) qs_put(at ? ", " : ""), qs_show('s', 0, table[row][at]);
    qs_put("]");
  }
  qs_put("]"), qs_end_result();
}
void *qs_copy(const void *value, long bytes) { return memcpy(malloc(bytes), value, bytes); }

/* Counts a call, and says whether it is to run. */
static int watch(Level *call, int is_solution) {
  if (!call->seen++) call->next = draw();
  call->weights = MIN(LARGEST, call->weights + call->weight);
  solutions = MIN(LARGEST, solutions + call->weight * is_solution);
  if (traced < plan.trace)
    *(call->traced = trace + traced++) =
        (Traced){depth, function, is_solution, strdup(args), "null"};
  while (skipped < skip.length && skip.items[skipped] < granted - 1) skipped++;
  if (depth >= plan.cut_depth || (skipped < skip.length && skip.items[skipped] == granted - 1))
    return 0;
  if (weights.length && has_returned[function]) {
    double chance = MIN(1, call->weight / weights.items[MIN(depth, weights.length - 1)]), hits = 0;
    if (call->kept > plan.crowd) chance *= plan.crowd / call->kept;
    if (chance < 1) {
      for (call->mass += chance; call->next < call->mass; hits++)
        call->next = (long long)call->next + 1 + draw();
      if (!hits) return 0;
      call->weight = MIN(LARGEST, call->weight * hits / chance);
    }
  }
  call->kept++;
  if (depth == plan.burst_depth) {
    is_in_burst = 1;
    burst_start = granted;
    burst_began = now();
  }
  return 1;
}

static void add(Known *known, Level *caller) {
  caller->total = MIN(LARGEST, caller->total + known->total);
  caller->solutions = MIN(LARGEST, caller->solutions + known->solutions);
}

/* Says whether a call is to run, or has been answered from the table. A key is its FNV-1a hash. */
static int look_up(Level *call, int is_solution) {
  unsigned long long key = 0xcbf29ce484222325 + function;
  for (long at = 0; at < length; at++) key = (key ^ text[at]) * 0x100000001b3;
  Known *known = table + (key ^ key >> 32) % KEYS;
  while (known->visits && known->key != key) known = table + (known - table + 1) % KEYS;
  if (!known->visits++ && ++distinct > KEYS / 2) report("mismatch", 0);
  known->key = key;
  call->known = known;
  call->total = 1;
  call->solutions = is_solution;
  if (!known->total || !(known->visits & (known->visits - 1))) return 1;
  add(known, call - 1);
  qs_given = known->value;
  return 0;
}

/* Says whether a watched call is to run. If so, it is made again, with fuel for itself alone. */
int qs_enter(int is_solution) {
  if (depth == DEPTHS - 1) report("failed", STACK_OVERFLOW);
  Level *call = levels + depth;
  call->function = function;
  call->weight = depth ? call[-1].weight : 1;
  call->traced = 0;
  qs_given = nothing[function];
  int runs = !is_in_burst && (is_key ? look_up : watch)(call, is_solution);
  depth += runs;
  qs_fuel = runs;
  is_key = length = 0;
  room = plan.room;
  return runs;
}

/* Whether qs_leave needs a copy of what the running call returns. */
int qs_keeps(void) {
  Level *call = levels + depth - 1;
  return !has_returned[call->function] || (call->known && !call->known->total);
}

/* Says whether the call is to return its own value. If not, it returns qs_given. */
int qs_leave(void *copy) {
  Level *call = levels + --depth;
  if (is_in_burst) {
    refuel(0);
    bursts.items = realloc(bursts.items, (bursts.length += 2) * sizeof(double));
    bursts.items[bursts.length - 2] = granted - burst_start + 1;
    bursts.items[bursts.length - 1] = now() - burst_began;
    is_in_burst = 0;
  }
  if (call->traced && room && length) call->traced->returned = take_text();
  length = 0;
  if (!has_returned[call->function]) nothing[call->function] = copy;
  has_returned[call->function] = 1;
  Known *known = call->known;
  if (known && !known->total)
    *known = (Known){known->key, known->visits, call->total, call->solutions, copy};
  if (known && (known->total != call->total || known->solutions != call->solutions))
    report("mismatch", 0);
  if (known) add(known, call - 1);
  qs_given = nothing[call->function];
  return !plan.hides;
}

/* The toolchain turns the addresses into a line. */
static void crash(int signal) {
  int frames = 0, error = errno;
#ifdef HAS_BACKTRACE
  static void *addresses[1024];
  frames = backtrace(addresses, 1024);
  backtrace_symbols_fd(addresses, MIN(frames, 24), 2);
#endif
  if (frames == 1024 && signal == SIGSEGV) report("failed", STACK_OVERFLOW);
  if (error == ENOMEM) report("failed", "Out of memory");
  if (error == EROFS || error == EACCES || error == EPERM)
    report("failed", "a crash, after it was kept from writing outside its folder");
  if (signal == SIGFPE) report("failed", "Division by zero");
  if (signal == SIGABRT) report("failed", "Aborted");
  report("failed", "Segmentation fault: an index or a pointer is out of range");
}

static void finish(void) { report("finished", 0); }

__attribute__((constructor(101))) static void start(void) {
  char *numbers = getenv("QUEENSIDE_PLAN");
  for (int at = 0; at < 15; at++) plan.numbers[at] = strtod(numbers, &numbers);
  for (int which = 0; which < 3; which++) {
    List *list = (List *[]){&functions, &skip, &weights}[which];
    list->items = calloc((list->length = strtod(numbers, &numbers)) + 1, sizeof(double));
    for (int at = 0; at < list->length; at++) list->items[at] = strtod(numbers, &numbers);
  }
  for (int at = 0; at < functions.length; at++) qs_cost[(int)functions.items[at]] = 1;
  qs_size = plan.size;
  qs_seed = (long long)plan.seed;
  trace = calloc(MIN(plan.trace, TEXT) + 1, sizeof(Traced));
  host = fdopen(2, "w");
  atexit(finish);
#ifndef _WIN32
  static char stack[1 << 17];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, 0);
  struct sigaction action = {.sa_handler = crash, .sa_flags = SA_ONSTACK | SA_RESETHAND};
  for (int at = 0; at < 4; at++)
    sigaction((int[]){SIGSEGV, SIGBUS, SIGFPE, SIGABRT}[at], &action, 0);
#endif
  began = checked = spoke = now();
}
