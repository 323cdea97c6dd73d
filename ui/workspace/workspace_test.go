package workspace

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"rockpool/model"
	"rockpool/solver"
	"rockpool/solver/solvertest"
	"rockpool/storage/storagetest"
	"rockpool/storage/user"
	"rockpool/ui/workspace/document"
)

// desk is a workspace whose jobs' results wait until the test takes them.
type desk struct {
	*Workspace
	t       *testing.T
	oracle  *solvertest.Oracle
	queue   chan func()
	changes int
}

func newDesk(t *testing.T, options solvertest.Options, rows ...string) *desk {
	storagetest.OwnHome(t)
	toy, oracle := solvertest.Toy(options)
	d := &desk{t: t, oracle: oracle, queue: make(chan func(), 1<<12)}
	d.Workspace = New(solver.Puzzles{toy}, func(f func()) { d.queue <- f })
	d.Puzzles.Plain = true
	d.OnChange = func() { d.changes++ }
	t.Cleanup(func() { d.Close(true) })
	d.Start(toy, model.BoardOf(rows...))
	d.settle()
	return d
}

func (d *desk) settle() {
	for !d.Jobs.Idle() {
		select {
		case deliver := <-d.queue:
			deliver()
		case <-time.After(time.Millisecond):
		}
	}
}

func (d *desk) stroke(cols ...int) {
	d.Editor.ChooseTile('$')
	d.Editor.Press(model.Cell{Col: cols[0]}, Brush, false)
	for _, col := range cols[1:] {
		d.Editor.Move(model.Cell{Col: col})
	}
}

func (d *desk) paint(cols ...int) {
	d.stroke(cols...)
	d.Editor.Release()
}

func (d *desk) save(request document.SaveRequest) (saved document.Saved) {
	d.Save(request, func(result document.Saved, err error) {
		if err != nil {
			d.t.Error(err)
		}
		saved = result
	})
	d.settle()
	return saved
}

func same[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func content(path ...string) string {
	data, _ := os.ReadFile(filepath.Join(path...))
	return string(data)
}

func TestAnAnswerThatTakesTimeIsPendingAndNeverStale(t *testing.T) {
	d := newDesk(t, solvertest.Options{}, "@---")
	same(t, AnswerText(d.Current().Status), "0")
	d.paint(1)
	same(t, AnswerText(d.Current().Status), "…")
	d.paint(2)
	d.settle()
	same(t, AnswerText(d.Current().Status), "2")
	calls := d.oracle.Calls()
	d.Undo()
	d.Undo()
	same(t, AnswerText(d.Current().Status), "0")
	same(t, d.oracle.Calls(), calls)
}

func TestABatchIsOneChange(t *testing.T) {
	d := newDesk(t, solvertest.Options{}, "@---")
	d.changes = 0
	d.Batch(func() {
		d.paint(1, 3)
		d.AddBlank()
		d.View.ShowTab(SolutionsTab)
		d.Remember(func(s *user.Settings) { s.Theme = "dark" })
	})
	same(t, d.changes, 1)
	d.Batch(func() { d.Say(model.Message{}) })
	same(t, d.changes, 1)
}

func TestACancelledStrokeLeavesNoTrace(t *testing.T) {
	d := newDesk(t, solvertest.Options{}, "@---")
	d.paint(1)
	d.Undo()
	d.stroke(2, 3)
	same(t, d.Board(), model.BoardOf("@-$$"))
	d.Editor.Cancel()
	same(t, d.Dirty(), false)
	d.Redo()
	same(t, d.Board(), model.BoardOf("@$--"))
}

func TestAStrokeEndsWhenItsCaseChangesUnderIt(t *testing.T) {
	d := newDesk(t, solvertest.Options{}, "@---")
	d.stroke(1)
	d.AddBlank()
	d.Editor.Move(model.Cell{Col: 3})
	same(t, d.Board(), model.BoardOf("@---"))
	same(t, d.Set().Cases[0].Input.First(), model.BoardOf("@$--"))
}

func TestSavingWaitsForAnswersAndWritesNoneThatFailed(t *testing.T) {
	fails := func(in model.Input) bool { return in.First().Count('$') == 2 }
	d := newDesk(t, solvertest.Options{Delay: 20 * time.Millisecond, Fails: fails}, "@---")
	folder := filepath.Join(t.TempDir(), "set")
	d.paint(1)
	same(t, d.save(document.SaveRequest{Place: folder, AsFolder: true}).Unsolved, 0)
	same(t, content(folder, "01.out"), "1\n")
	d.paint(2)
	same(t, d.save(document.SaveRequest{}).Unsolved, 1)
	same(t, content(folder, "01.in")+content(folder, "01.out"), "1 4\n@$$-\n")
	same(t, d.Survey.Problems, 1)
	same(t, d.Survey.Omitted, 1)
}

func TestEditsDuringASaveStayUnsaved(t *testing.T) {
	d := newDesk(t, solvertest.Options{Delay: 20 * time.Millisecond}, "@---")
	folder := filepath.Join(t.TempDir(), "set")
	d.paint(1)
	d.Save(document.SaveRequest{Place: folder, AsFolder: true}, func(document.Saved, error) {})
	d.paint(2)
	d.settle()
	same(t, content(folder, "01.in")+content(folder, "01.out"), "1 4\n@$--\n1\n")
	same(t, d.Dirty(), true)
	d.Undo()
	same(t, d.Dirty(), false)
}

func TestAWrittenAnswerStaysUntilThereIsOneToAccept(t *testing.T) {
	d := newDesk(t, solvertest.Options{Fails: func(model.Input) bool { return true }}, "@$")
	d.Replace(d.Case().WithAnswer("7"))
	d.settle()
	d.AcceptAnswers(d.Selection.Chosen)
	same(t, d.Case().Answer, "7")
}

func TestChoosingCases(t *testing.T) {
	d := newDesk(t, solvertest.Options{}, "@-")
	for range 4 {
		d.AddBlank()
	}
	chosen := func() (names string) {
		for _, c := range d.Selection.Cases() {
			names += c.Name + " "
		}
		return names
	}
	same(t, chosen(), "05 ")
	d.Selection.Choose(d.Listing.RowOf(1), Only)
	d.Selection.Choose(d.Listing.RowOf(3), Range)
	d.Selection.Choose(d.Listing.RowOf(2), Toggle)
	same(t, chosen(), "02 04 ")
	d.Selection.MoveBeforeRow(0)
	same(t, d.Set().Cases[1].Name, "04")
	d.Selection.Delete()
	same(t, chosen(), d.Case().Name+" ")
	d.settle()
	d.Listing.Filter(true)
	same(t, len(d.Listing.Rows), 4) // the heading, the current case, and its two duplicates
}

func TestWhatIfAndStrengthGoThroughTheReference(t *testing.T) {
	d := newDesk(t, solvertest.Options{}, "@-", "--")
	d.Editor.ChooseTile('$')
	d.WhatIf.Toggle()
	d.Strength.Show(false)
	d.settle()
	same(t, len(d.Strength.Fresh().Cases), 1)
	d.WhatIf.ApplyBest()
	same(t, d.Board(), model.BoardOf("@$", "--"))
	same(t, d.Strength.Fresh(), nil)
}
