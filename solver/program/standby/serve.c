// Stops a program before its own code begins, and lets it go on once for each request.
#include "standby.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// The server and its child share this.
static struct {
    bool running, abandoned;
    int64_t began;
    char order[1 << 16];
} *run;

struct rusage usage_so_far(void) {
    struct rusage usage;
    syscall(SYS_getrusage, RUSAGE_SELF, &usage, OUR_CALL);
    return usage;
}

static int64_t microseconds(const struct rusage *usage) {
    struct timeval user = usage->ru_utime, system = usage->ru_stime;
    return (int64_t)(user.tv_sec + system.tv_sec) * 1000000 + user.tv_usec + system.tv_usec;
}

int64_t time_of_run(const struct rusage *usage) { return microseconds(usage) - run->began; }

void reply(enum outcome outcome, int status, const struct rusage *usage) {
    int64_t words[] = {outcome, status, time_of_run(usage), usage->ru_maxrss};
    run->running = run->abandoned = false;
    if (write(REPLIES, words, sizeof words) != sizeof words) syscall(SYS_exit, 1);
}

void abandon_run(void) {
    run->abandoned = true;
    syscall(SYS_exit, 1);
}

static void receive(void *into, size_t size) {
    while (size > 0) {
        ssize_t got = read(REQUESTS, into, size);
        if (got <= 0) syscall(SYS_exit, 0);
        into = (char *)into + got;
        size -= got;
    }
}

// Returns in each child. The next is forked as soon as one has ended.
static void fork_for_ever(void) {
    pid_t server = getpid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    reply(GOES_ON, 0, &(struct rusage){0});
    for (pid_t child; (child = fork()) != 0;) {
        int status;
        struct rusage usage;
        if (child < 0 || wait4(child, &status, 0, &usage) < 0 || !run->running) _exit(0);
        bool left_children = waitpid(-1, NULL, WNOHANG) >= 0;
        bool unusual = run->abandoned || (WIFSIGNALED(status) && WTERMSIG(status) == SIGSYS);
        reply(left_children ? SPOILT : unusual ? UNUSUAL : ENDED, status, &usage);
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != server) _exit(0);
}

// Returns once for each run, with its order.
__attribute__((visibility("default"))) const char *rockpool_serve(void) {
    run = mmap(NULL, sizeof *run, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (run == MAP_FAILED || dup2(GIVEN, REQUESTS) < 0 || dup2(GIVEN + 1, REPLIES) < 0) _exit(1);
    for (int i = 0; i < 3; i++) close(GIVEN + i);

    ucontext_t *start = make_room();
    if (start) getcontext(start);
    bool rewound = is_confined();
    if (!rewound) {
        remember_memory();
        fork_for_ever();
    }

    struct { uint32_t may_rewind, order_size; } request;
    receive(&request, sizeof request);
    receive(run->order, request.order_size);
    run->order[request.order_size] = 0;
    if (request.order_size > 0) setenv("ROCKPOOL_ORDER", run->order, 1);
    if (request.may_rewind && !rewound) confine();
    struct rusage usage = usage_so_far();
    run->began = microseconds(&usage);
    run->running = true;
    return run->order;
}

// A library that is preloaded starts after the others, and before the program's initialisers.
__attribute__((constructor)) static void serve_if_preloaded(void) {
    if (!getenv("ROCKPOOL_PRELOADED")) return;
    unsetenv("ROCKPOOL_PRELOADED");
    unsetenv("LD_PRELOAD");
    // C++ sets up its streams for the first std::ios_base::Init, which takes longer than most runs.
    void (*construct)(void *) = dlsym(RTLD_DEFAULT, "_ZNSt8ios_base4InitC1Ev");
    void (*destroy)(void *) = dlsym(RTLD_DEFAULT, "_ZNSt8ios_base4InitD1Ev");
    char init;
    if (construct && destroy) {
        construct(&init);
        destroy(&init);
    }
    rockpool_serve();
}
