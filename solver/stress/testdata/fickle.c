// Answers as steady.c does, but only in a process that was started for it.
#include <stdio.h>
#include <stdlib.h>

int main(void) { puts(getenv("LD_BIND_NOW") ? "2" : "1"); }
