// A copy of a program that waits to be run. serve.c forks it, and rewind.c spares most runs the fork.
#define _GNU_SOURCE
#include <stdbool.h>
#include <stdint.h>
#include <sys/resource.h>
#include <ucontext.h>

// Rockpool passes three descriptors from GIVEN on. Ours are moved out of the program's way.
enum { GIVEN = 3, OURS = 200, REQUESTS = OURS, REPLIES, STREAMS, PAGEMAP = STREAMS + 3, STATM };

// What became of the process that made a run, as in standby_linux.go.
enum outcome { GOES_ON, ENDED, SPOILT, UNUSUAL };

// serve.c
struct rusage usage_so_far(void);
int64_t time_of_run(const struct rusage *usage);
void reply(enum outcome outcome, int status, const struct rusage *usage);
void abandon_run(void);

// rewind.c
ucontext_t *make_room(void);
void remember_memory(void);
void confine(void);
bool is_confined(void);

// filter.c
bool trap_lasting_calls(void);

// A spare argument, by which the filter tells our calls from the program's.
#define OUR_CALL 0x726f636b
