package window

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"rockpool/solver/solvertest"
	"rockpool/solver/strength"
	"rockpool/storage/export"
	"rockpool/ui/cli"
)

func TestAThirdPuzzleNeedsNoChangeElsewhere(t *testing.T) {
	toy, _ := solvertest.Toy(solvertest.Options{})
	three := append(slices.Clone(puzzles), toy)
	u := newSetterOf(t, three...)
	u.opens(u.write("toy.in", "2 3\n@--\n$$-\n"))
	u.paint('$', cell(0, 1), cell(0, 2))
	u.settle()
	u.wantAnswer("2")
	u.act("action.end")
	u.work.Strength.Budget = 2 * time.Second
	u.act("action.strengthen")
	report := u.work.Strength.Fresh()
	if mistakes := report.Listed(strength.Mistake); len(mistakes) != 1 || report.Met(mistakes) != 1 {
		t.Errorf("%d of %d mistakes are caught", report.Met(mistakes), len(mistakes))
	}
	u.wantText("Situations")
	u.paths <- u.path("set")
	u.act("action.save")
	commands := [][]string{{"validate", u.path("set")}, {"harden", "--puzzle", "coins", "--size", "3x4", "--answer", "3"}}
	for _, format := range export.Formats {
		to := u.path(format.ID + ".zip")
		commands = append(commands, []string{"export", u.path("set"), "--format", format.ID, "--to", to})
		commands = append(commands, []string{"validate", to})
	}
	for _, command := range commands {
		var said bytes.Buffer
		program := &cli.Program{Puzzles: three, Out: &said, Err: &said}
		if exit := program.Run(t.Context(), append([]string{"rockpool"}, command...)); exit != 0 {
			t.Errorf("%v exits %d: %s", command, exit, &said)
		}
	}
}
