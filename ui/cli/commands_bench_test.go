package cli

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkCommands times whole commands, in order, and against starting the program at all.
func BenchmarkCommands(b *testing.B) {
	folder := b.TempDir()
	program := filepath.Join(folder, "rockpool")
	if out, err := exec.Command("go", "build", "-o", program, "rockpool").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	b.Setenv("XDG_CACHE_HOME", b.TempDir())
	run := func(b *testing.B, line string) time.Duration {
		cmd := exec.Command(program, strings.Fields(line)...)
		cmd.Dir = folder
		began := time.Now()
		if out, err := cmd.CombinedOutput(); err != nil && cmd.ProcessState.ExitCode() != 1 { // 1 is a gap in a report
			b.Fatalf("%s: %v: %s", line, err, out)
		}
		return time.Since(began)
	}
	start := min(run(b, "--version"), run(b, "--version"), run(b, "--version"))
	b.Logf("starting takes %v", start)
	for _, line := range []string{
		"generate --puzzle escape --family caves --count 10 --into small",
		"generate --puzzle escape --family caves --count 2000 --into large",
		"solve small/01.in", "solve small/01.in --png board.png",
		"import small --into small2", "import large --into large2",
		"report small2", "report small", "report large", // the first builds the mutants and scouts
		"export small --format icpc --to small.zip", "export large --format icpc --to large.zip",
		"strengthen shark --puzzle shark", "strengthen escape --puzzle escape",
	} {
		b.Run(strings.ReplaceAll(line, "/", ":"), func(b *testing.B) {
			b.ReportMetric(float64(run(b, line))/float64(start), "starts")
		})
	}
}
