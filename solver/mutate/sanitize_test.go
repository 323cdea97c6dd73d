package mutate

import (
	"testing"

	"rockpool/model"
	"rockpool/solver/program/programtest"
)

const faulty = `#include <cstdio>
#include <vector>
int table[4][4];
int deep(int n) { volatile char room[64] = {}; return n ? deep(n - 1) + room[1] : 0; }
long span(int *from, int *to) { return to - from; }
int main() {
    int which, n;
    scanf("%d %d", &which, &n);
    std::vector<int> some(3), none;
    int *heap = new int[3];
    if (which == 1) n *= n;
    if (which == 2) n = table[1][n];
    if (which == 3) n = some[n];
    if (which == 4) n = none.back();
    if (which == 5) n = heap[n];
    if (which == 6) n = which / n;
    if (which == 7) n = deep(n);
    if (which == 8) n = span(&table[0][0], &table[n][0]);
    printf("%d\n", n);
}`

func TestSanitizeNamesTheFaultAndItsLine(t *testing.T) {
	programtest.OwnCache(t)
	l := open(t, "a.cpp", faulty)
	at := func(line int, code string, args ...model.Arg) string {
		return model.Say("mutate.fault", model.Int(line), model.Say(code, args...)).String()
	}
	for input, want := range map[string]string{
		"1 100000": at(11, "mutate.fault.overflow", model.Text("100000 * 100000"), model.Text("int")),
		"2 4":      at(12, "mutate.fault.index", model.Text("4"), model.Text("4")),
		"3 3":      at(13, "mutate.fault.outside"),
		"4 0":      at(14, "mutate.fault.empty"),
		"5 3":      at(15, "mutate.fault.outside"),
		"6 0":      at(16, "mutate.fault.division"),
		"1 1000":   "", // and a leak is none
		"7 500000": "",
		"8 4":      "",
	} {
		fault, found, err := l.Sanitize(t.Context(), []byte(input))
		if l.sanitizer.level > 0 {
			t.Skip("the sanitizers are not installed")
		}
		if err != nil || found != (want != "") || found && fault.String() != want {
			t.Errorf("%s gives %v, %v", input, fault, err)
		}
	}
}

func TestSanitizeDoesWithoutItsLibraries(t *testing.T) {
	programtest.OwnCache(t)
	usual := checks
	t.Cleanup(func() { checks = usual })
	checks = []string{"-lnowhere", ""}
	fault, found, err := open(t, "a.cpp", faulty).Sanitize(t.Context(), []byte("4 0"))
	if err != nil || !found || fault.Code != "mutate.fault.empty" {
		t.Errorf("got %v, %v", fault, err)
	}
}
