//go:build cgo && linux

package desktop

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

func (s *screen) number(text string) float64 {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		s.Fatal(err)
	}
	return n
}

// idle returns the process's milliseconds of CPU in some quiet seconds, and its resident KiB.
func (s *screen) idle(cmd *exec.Cmd) (cpu, memory float64) {
	proc := fmt.Sprint("/proc/", cmd.Process.Pid)
	spent := func() (milliseconds float64) {
		threads, _ := filepath.Glob(proc + "/task/*/schedstat")
		for _, thread := range threads {
			if stat, err := os.ReadFile(thread); err == nil {
				milliseconds += s.number(strings.Fields(string(stat))[0]) / 1e6
			}
		}
		return milliseconds
	}
	time.Sleep(3 * time.Second)
	before := spent()
	time.Sleep(5 * time.Second)
	status, _ := os.ReadFile(proc + "/status")
	_, resident, _ := strings.Cut(string(status), "VmRSS:")
	return spent() - before, s.number(strings.Fields(resident)[0])
}

// windowRow is one thing to time, in a window of its own.
type windowRow struct {
	name, set string
	prepare   string // xdotool's words
	inputs    string // the stopwatch's
	resting   bool   // also measure starting and idling
	answers   bool   // also time the answer
}

const (
	toggle     = middle + " 1 3"
	erase      = " mousemove " + middle + " sleep 0.2 click 3"
	paintOn    = "-s 14 600 330 1" // a new board each time, so that the reference runs
	zoomIn     = " mousemove " + middle + " click --repeat %d --delay 30 4"
	answerText = "-w 935,148 "
)

var windowRows = []windowRow{
	{name: "paint", set: "one", prepare: "key x" + erase, inputs: toggle, resting: true},
	{name: "paint-overlay", set: "one", prepare: "key x o" + erase, inputs: toggle},
	{name: "paint-what-if", set: "one", prepare: "key x w" + erase, inputs: toggle},
	{name: "paint-strength", set: "one", prepare: "key x ctrl+2" + erase, inputs: toggle},
	{name: "paint-10000", set: "many", prepare: "key x" + erase, inputs: toggle, resting: true},
	{name: "paint-judging", set: "judged", prepare: "key x F5 sleep 1 key Return sleep 1" + erase, inputs: toggle},
	{name: "switch-case", set: "many", prepare: "key x", inputs: "190 225 Next Prior"},
	{name: "scroll-list", set: "many", prepare: "key x", inputs: "24 315 5"},
	{name: "scrub", set: "one", prepare: "key x", inputs: "700 663 End Home"},
	{name: "own-small", set: "nook", inputs: paintOn, answers: true},
	{name: "huge-fitted", set: "cave", inputs: paintOn, resting: true, answers: true},
	{name: "huge-halfway", set: "cave", prepare: fmt.Sprintf(zoomIn, 7), inputs: paintOn},
	{name: "huge-zoomed", set: "cave", prepare: fmt.Sprintf(zoomIn, 14), inputs: paintOn},
	{name: "huge-spinning", set: "spinning", inputs: paintOn},
	{name: "huge-numbers", set: "hills", inputs: paintOn},
	{name: "huge-switch-case", set: "cave", inputs: "470 200 Next Prior"},
	{name: "huge-zoom", set: "cave", inputs: "470 200 4 5"},
}

// makeSet makes one of the rows' sets, unless it is there.
func (s *screen) makeSet(program, name string) {
	const spin = "int main(void) { for (;;); }\n"
	if _, err := os.Stat(s.path(name)); err == nil {
		return
	}
	escape := func(flags string) {
		s.run(program, append(strings.Fields("generate --puzzle escape "+flags), "--into", name)...)
	}
	switch name {
	case "one":
		escape("--family maze --answer solvable")
	case "many":
		escape("--count 10000")
	case "judged":
		escape("--count 200")
		manifest, _ := os.ReadFile(s.path("judged/rockpool.toml"))
		s.write("judged/rockpool.toml", string(manifest)+"\n[[solution]]\nfile = \"spin.c\"\nshould_pass = false\n")
		s.write("judged/spin.c", spin)
	case "cave":
		s.ownSet(program, name, "cave", cave, 1000)
	case "nook":
		s.ownSet(program, name, "cave", cave, 100)
	case "hills":
		s.ownSet(program, name, "hills", hills, 500)
	case "spinning":
		s.ownSet(program, name, "cave", cave, 1000)
		s.write("spinning/reference.c", spin)
	}
}

// BenchmarkWindow measures from outside, against a near-empty Fyne window of the same size.
func BenchmarkWindow(b *testing.B) {
	s := newScreen(b)
	program := s.rockpool()
	empty := s.build("empty", "go", "build", "-tags", "no_emoji", "-o", "PROGRAM", "./testdata/empty")
	stopwatch := s.build("stopwatch", "gcc", "-O2", "-o", "PROGRAM", "testdata/stopwatch.c", "-lX11", "-lXtst")
	reference := s.build("reference", "gcc", "-O2", "-o", "PROGRAM", "testdata/cave/reference.c")

	open := func(name, title string, args ...string) (*exec.Cmd, float64) {
		began := time.Now()
		cmd := s.start(name, args...)
		s.awaitTitle(title + " - Rockpool")
		return cmd, float64(time.Since(began).Milliseconds())
	}
	watch := func(words string) float64 { return s.number(s.run(stopwatch, strings.Fields(words)...)) }
	bare, bareStart := open(empty, "empty")
	bareCPU, bareMemory := s.idle(bare)
	bareClick := watch(toggle)
	end(bare)
	b.Logf("the empty window: start %.0f ms, click %.1f ms, idle %.0f ms of CPU in 5 s, %.0f MiB",
		bareStart, bareClick, bareCPU, bareMemory/1024)

	for _, row := range windowRows {
		b.Run(row.name, func(b *testing.B) {
			s.makeSet(program, row.set)
			cmd, start := open(program, row.set, row.set)
			if row.resting {
				cpu, memory := s.idle(cmd)
				b.ReportMetric(start/bareStart, "start/empty")
				b.ReportMetric(cpu/bareCPU, "idle-cpu/empty")
				b.ReportMetric(memory/bareMemory, "memory/empty")
			}
			s.do("sleep 1 " + row.prepare)
			took := watch(row.inputs)
			b.ReportMetric(took*1e6, "ns/op")
			b.ReportMetric(took/bareClick, "latency/empty")
			if row.answers {
				answered := watch(answerText + "-s 14 607 337 1")
				run := s.runTime(reference, row.set+"/1.in")
				b.ReportMetric(answered, "answer-ms")
				b.ReportMetric(run, "reference-ms")
				b.ReportMetric((answered-run)/took, "(answer-reference)/latency")
			}
			end(cmd)
			_ = os.RemoveAll(filepath.Join(s.home, "rockpool", "recovery"))
		})
	}
}
