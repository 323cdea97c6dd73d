// Does what the first word of its input says.
#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include <cfenv>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
#include <vector>

static const char *order = getenv("ROCKPOOL_ORDER");
int counted, table[1 << 24], primes[1 << 12] = {2, 3, 5};
thread_local int mine;
char word[32];

bool is(const char *mood) { return strcmp(word, mood) == 0; }

int descend(int depth) {
    volatile char frame[256] = {1};
    return depth == 0 ? 0 : descend(depth - 1) + frame[0];
}

// A new process finds the depths of its stack empty.
__attribute__((noinline)) int scribble() {
    volatile int unset[1 << 18];
    return unset[100]++;
}

int main() {
    if (scanf("%31s", word) != 1) return 2;
    int n = strlen(word);
    printf("%s %d %d %d %d %d ", order ? order : "-", counted++, table[n << 19]++, primes[n << 7]++, mine++, rand());
    printf("%d %d\n", scribble(), fegetround());
    char text[64] = {0};
    if (is("fread")) fwrite(text, 1, fread(text, 1, sizeof text, stdin), stdout);
    if (is("mmap")) puts((char *)mmap(nullptr, 4096, PROT_READ, MAP_PRIVATE, 0, 0));
    if (is("device")) printf("%d %s", open("/dev/null", O_RDONLY), fgets(text, 64, fopen("/dev/stdin", "r")));
    if (is("reopen")) fputs("anew", freopen("/dev/stderr", "w", stderr));
    if (is("streams")) {
        fflush(stdout);
        std::ios::sync_with_stdio(false);
        std::cout << std::hex << 255;
        std::cerr << "remark";
    }
    if (is("decimal")) std::cout << 255;
    if (is("rounding")) fesetround(FE_UPWARD);
    if (is("close")) fclose(stdin), fclose(stdout);
    if (is("heap")) printf("%d", (new std::vector<int>(1 << 18))->back()++);
    if (is("large")) printf("%d", (new std::vector<int>(10 << 20))->back()++);
    if (is("deep")) printf("%d", descend(100000));
    if (is("timed") || is("timeout")) {
        itimerval soon = {{0, 0}, {0, is("timed") ? 900000 : 1000}}, before;
        bool handled = signal(SIGPROF, [](int) { _exit(5); }) != SIG_DFL;
        setitimer(ITIMER_PROF, &soon, &before);
        printf("%d %ld", handled, (long)before.it_value.tv_usec);
        for (volatile bool wait = is("timeout"); wait;) {}
    }
    if (is("clock")) printf("%d", clock() < CLOCKS_PER_SEC / 20);
    if (is("busy")) while (clock() < CLOCKS_PER_SEC / 15) {}
    if (is("thread")) {
        pthread_t other;
        pthread_create(&other, nullptr, [](void *) -> void * { return puts("other"), nullptr; }, nullptr);
        pthread_join(other, nullptr);
    }
    if (is("litter")) printf("%d", open("litter", O_CREAT | O_EXCL, 0600));
    if (is("child") && fork() == 0) sleep(60);
    if (is("exit")) exit(3);
    if (is("quit")) _exit(0);
    if (is("assert")) abort();
    if (is("crash")) *(volatile int *)nullptr = 1;
    if (is("overrun")) for (volatile int *at = table;; at += 1 << 10) *at = 1;
    if (is("loop")) for (volatile int i = 0;; i = !i) {}
    if (is("flood")) for (;;) puts("1 2 3 4 5 6 7 8 9");
    if (is("eat")) for (;;) *(volatile char *)malloc(4096) = 1;
}
