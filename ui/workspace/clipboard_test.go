package workspace

import (
	"testing"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/solver/solvertest"
	"rockpool/storage"
)

func TestAPastedBoardBringsItsHeading(t *testing.T) {
	d := newDesk(t, solvertest.Options{}, "@-", "--")
	d.Update(d.Selection.Chosen, func(c *testset.Case) { c.Note = "mine" })
	board := string(d.Set().Spec.Text(model.BoardOf("@$", "--").Input()))
	for _, step := range []struct {
		heading, note string
		sample        bool
	}{
		{"", "mine", false},
		{"Sample 1: one coin\n", "mine\none coin", true},
		{"// one coin\n", "mine\none coin", true},
		{"반례\n", "mine\none coin\n반례", false},
	} {
		d.Paste(step.heading+board, "clipboard", func(storage.Imported) { t.Errorf("%q replaced nothing", step.heading) })
		d.settle()
		same(t, d.Case().Note, step.note)
		same(t, d.Case().Sample, step.sample)
	}
}
