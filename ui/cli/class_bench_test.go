//go:build linux

package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"rockpool/solver/escape"
	"rockpool/storage/storagetest"
)

const shellLoop = `for source in "$2"/*/main.c; do
	gcc -O2 -w -o "$3/program" "$source" -lm || continue
	for input in "$1"/*.in; do
		timeout 1 "$3/program" < "$input" | cmp -s - "${input%.in}.out"
	done
done; true`

// BenchmarkClass judges 100 different C programs on 20 cases, with no builds cached, against a shell loop.
func BenchmarkClass(b *testing.B) {
	rockpool := binary(b)
	source, err := os.ReadFile("../../solver/judge/testdata/escape-twice.c")
	storagetest.Check(b, err)
	set := largestCases(b, escape.Puzzle, 20)
	class := b.TempDir()
	for i := range 100 {
		folder := filepath.Join(class, fmt.Sprint(i))
		storagetest.Check(b, os.Mkdir(folder, 0o777))
		own := fmt.Appendf(nil, "%s\nint student = %d;\n", source, i)
		storagetest.Check(b, os.WriteFile(filepath.Join(folder, "main.c"), own, 0o666))
	}
	processor := func(c *exec.Cmd) time.Duration { return c.ProcessState.UserTime() + c.ProcessState.SystemTime() }
	for b.Loop() {
		leaveHome(b)
		loop := exec.Command("sh", "-c", shellLoop, "sh", set, class, b.TempDir())
		ours := exec.Command(rockpool, "judge", set, class)
		usual := timed(b, loop)
		took := timed(b, ours)
		b.ReportMetric(float64(took), "ns/op")
		b.ReportMetric(float64(usual)/float64(took), "x-loop")
		b.ReportMetric(float64(processor(ours))/float64(processor(loop)), "processor/loop")
		b.ReportMetric(float64(processor(ours))/float64(took), "cores")
	}
}
