//go:build unix

package program_test

import (
	"context"
	"testing"
	"time"

	"rockpool/solver/program"
	"rockpool/solver/program/programtest"
)

// BenchmarkTry compares Try with Call, for one caller. Setting a signal's handler makes a program need a fork.
func BenchmarkTry(b *testing.B) {
	programtest.Need(b, "g++")
	builder := newBuilder(b)
	for _, c := range []struct{ name, work string }{
		{"little memory", ""},
		{"30 rows of a 100 MB array", "for (int i = 0; i < 30; i++) cells[i][n] = 1;"},
		{"clearing 4 MB", "memset(cells, n, 4 << 20);"},
		{"a 4 MB vector", "cells[0][0] = std::vector<int>(1 << 20, n)[n];"},
	} {
		for _, way := range []struct{ name, start string }{{"rewound", ""}, {"forked", "signal(SIGINT, SIG_IGN);"}} {
			b.Run(c.name+"/"+way.name, func(b *testing.B) {
				source := "#include <csignal>\n#include <cstring>\n#include <iostream>\n#include <vector>\n" +
					"int cells[5000][5000];\nint main() { int n; std::cin >> n;" +
					way.start + c.work + "std::cout << cells[n][n]; }"
				batch := build(b, builder, write(b, "a.cpp", source)).NewBatch(programtest.Generous)
				defer batch.Close()
				quick := rate(b, batch.Try)
				b.ReportMetric(quick, "runs/s")
				b.ReportMetric(quick/rate(b, batch.Call), "x-Call")
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}

// rate leaves out the first run, which may build something.
func rate(b *testing.B, run func(context.Context, program.Call) (program.Result, error)) float64 {
	var began time.Time
	for runs := 0; ; runs++ {
		r, err := run(b.Context(), program.Call{Input: []byte("1\n")})
		if err != nil || r.Ending != program.Succeeded {
			b.Fatalf("got %+v and %v", r, err)
		}
		if runs == 0 {
			began = time.Now()
		}
		if took := time.Since(began); took > time.Second/2 {
			return float64(runs) / took.Seconds()
		}
	}
}
