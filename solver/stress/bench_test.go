package stress_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"rockpool/solver"
	"rockpool/solver/program/programtest"
	"rockpool/solver/stress"
)

const benchmarkTime = 3 * time.Second

// BenchmarkStress compares stress with the loop that setters write: generator, reference, program, cmp.
func BenchmarkStress(b *testing.B) {
	programtest.OwnCache(b)
	for _, tool := range []string{"g++", "python3", "javac"} {
		programtest.Need(b, tool)
	}
	commands := shellCommands(b)
	for _, c := range []struct{ reference, program string }{
		{"maze.cpp", "maze.cpp"}, {"maze.cpp", "maze.py"}, {"maze.py", "maze.py"}, {"maze.cpp", "Maze.java"},
	} {
		b.Run(c.program+" against "+c.reference, func(b *testing.B) {
			ours := stressRate(b, smallMazes(b, c.reference), c.program)
			b.ReportMetric(ours, "inputs/s")
			for _, generator := range []string{"generator.cpp", "generator.py"} {
				loop := loopRate(b, commands[generator], commands[c.reference], commands[c.program])
				b.ReportMetric(ours/loop, "x-loop-with-"+generator)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// stressRate counts from the first verdict, as the loop's programs are built beforehand too.
func stressRate(b *testing.B, p *solver.Puzzle, file string) float64 {
	built, err := folder.Build(b.Context(), filepath.Join("testdata", file))
	if err != nil {
		b.Fatal(err)
	}
	ctx, cancel := context.WithCancel(b.Context())
	defer cancel()
	test := stress.Test{Puzzle: p, Program: built, Limits: programtest.Generous, Seed: 1, Budget: time.Minute}
	test.OnProgress = func(h stress.Hunt) {
		if h.Runs == 1 {
			time.AfterFunc(benchmarkTime, cancel)
		}
	}
	hunt, err := test.Run(ctx)
	if err != nil || hunt.Found() {
		b.Fatalf("got %+v and %v", hunt, err)
	}
	return float64(hunt.Runs) / benchmarkTime.Seconds()
}

// shellCommands builds the loop's programs in $BUILT.
func shellCommands(b *testing.B) map[string]string {
	b.Setenv("BUILT", b.TempDir())
	shell(b, "testdata", `g++ -O2 -o "$BUILT/maze" maze.cpp && g++ -O2 -o "$BUILT/generator" generator.cpp &&
		javac -d "$BUILT" Maze.java && cp maze.py generator.py "$BUILT"`)
	// The interpreter itself, as a version manager's wrapper would slow the loop down.
	b.Setenv("INTERPRETER", shell(b, ".", `python3 -c 'import sys; print(sys.executable)'`))
	return map[string]string{
		"maze.cpp": "./maze", "generator.cpp": "./generator", "Maze.java": "java -XX:+UseSerialGC Maze",
		"maze.py": `"$INTERPRETER" maze.py`, "generator.py": `"$INTERPRETER" generator.py`,
	}
}

// loopRate keeps its files in memory, since on some disks writing one anew costs more than a run.
func loopRate(b *testing.B, generator, reference, program string) float64 {
	b.Setenv("FILES", inMemory(b))
	began := time.Now()
	rounds, _ := strconv.Atoi(shell(b, os.Getenv("BUILT"), `trap 'echo $i; exit 0' USR1
		(sleep 2; kill -USR1 $$) &
		i=0
		while `+generator+` $i >"$FILES/in" && `+reference+` <"$FILES/in" >"$FILES/right" &&
			`+program+` <"$FILES/in" >"$FILES/out" && cmp "$FILES/right" "$FILES/out"; do i=$((i+1)); done
		exit 1`))
	return float64(rounds+1) / time.Since(began).Seconds()
}

func inMemory(b *testing.B) string {
	folder, err := os.MkdirTemp("/dev/shm", "rockpool")
	if err != nil {
		return b.TempDir()
	}
	b.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}

func shell(b *testing.B, folder, script string) string {
	command := exec.Command("sh", "-c", script)
	command.Dir = folder
	output, err := command.CombinedOutput()
	if err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	return strings.TrimSpace(string(output))
}
