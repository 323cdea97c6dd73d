package window

import (
	"os"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"rockpool/solver/escape"
)

func TestASingleFileSavesAsItself(t *testing.T) {
	u := newSetter(t)
	u.write("a.out", "7\n")
	u.opens(u.write("a.in", "1 4\r\nS..D\r\n"))
	u.act("action.save")
	u.wantFile("a.in", "1 4\r\nS..D\r\n")
	u.wantFile("a.out", "7\n")
	u.paint('s', cell(0, 1))
	u.act("action.save")
	u.wantFile("a.in", "1 4\n.S.D\n")
	u.wantFile("a.out", "2\n")
	u.wantFile("rockpool.toml", "")
	u.paint('x', cell(0, 3))
	u.act("action.save")
	u.wantFile("a.out", "")
	if got := u.frame.Title(); got != "a.in - Rockpool" {
		t.Errorf("the title is %q", got)
	}
}

func TestUndoAfterSaveAsStaysWithTheNewFile(t *testing.T) {
	u := newSetter(t)
	u.opens(u.write("a.in", "1 3\nS.D\n"))
	u.paint('x', cell(0, 1))
	u.paths <- u.path("b.in")
	u.act("action.saveas")
	u.press("save.where")
	u.wantFile("b.out", "")
	u.act("action.undo")
	u.paths <- u.path("b.in")
	u.act("action.saveas")
	u.checkBox("answer file").SetChecked(true)
	u.press("save.where")
	u.wantFile("b.in", "1 3\nS.D\n")
	u.wantFile("b.out", "2\n")
	u.wantFile("a.out", "")
}

func TestASecondCaseAsksForAFolder(t *testing.T) {
	u := newSetter(t)
	u.opens(u.write("maze.txt", "1 3\nS.D\n"))
	u.act("action.add")
	u.paths <- u.path("set")
	u.act("action.save")
	u.wantFile("set/maze.in", "1 3\nS.D\n")
	u.wantFile("set/maze.out", "2\n")
	u.wantFile("maze.txt", "1 3\nS.D\n")
	u.keys(fyne.KeyF2)
	u.types("MAZE")
	if !u.dialogs.Top().Confirm().Disabled() {
		t.Error("a name that differs by letter case only can be confirmed")
	}
	u.types("예제")
	u.press("button.ok")
	u.act("action.up")
	u.act("action.sample")
	u.act("action.save")
	u.opens(u.path("set"))
	if first := u.work.Set().Cases[0]; len(u.work.Set().Cases) != 2 || first.Name != "예제" || !first.Sample {
		t.Errorf("the set reopens with %+v first", first)
	}
}

func TestUnsavedWorkIsAskedAbout(t *testing.T) {
	u := newSetter(t)
	u.starts(escape.Puzzle, "S.D")
	u.paint('x', cell(0, 1))
	other := u.write("other.in", "1 2\nSD\n")
	u.opens(other)
	u.press("button.cancel")
	u.opens(other)
	u.press("action.save") // and the file dialog is cancelled
	u.wantBoard("SXD")
	u.opens(other)
	u.press("guard.discard")
	u.wantBoard("SD")
}

func TestAFileThatIsNoBoardChangesNothing(t *testing.T) {
	u := newSetter(t)
	before := u.work.Board()
	u.opens(u.write("two.txt", "1 2\nSD\n1 3\nS.D\n"))
	if u.work.Board() != before {
		t.Error("the board changed")
	}
	u.press("open.import")
	if got := len(u.work.Set().Cases); got != 2 {
		t.Errorf("%d cases were imported", got)
	}
}

func TestAFailedSaveKeepsTheEdits(t *testing.T) {
	u := newSetter(t)
	u.opens(u.write("a.in", "1 3\nS.D\n"))
	_ = os.Chmod(u.path("a.in"), 0o444)
	u.paint('x', cell(0, 1))
	u.act("action.save")
	u.press("button.close")
	u.wantFile("a.in", "1 3\nS.D\n")
	if !u.work.Dirty() {
		t.Error("the edit counts as saved")
	}
}

func TestOutsideChangesReloadOrAsk(t *testing.T) {
	u := newSetter(t)
	u.write("set/01.in", "1 3\nS.D\n")
	u.opens(u.path("set"))
	u.write("set/01.in", "1 4\nS..D\n")
	u.until("the reload", func() bool { return u.work.Board().Cols == 4 })
	u.paint('x', cell(0, 1))
	u.write("set/01.in", "1 2\nSD\n")
	u.until("the question", func() bool { return u.dialogs.Top() != nil })
	u.press("outside.keep")
	u.act("action.save")
	u.wantFile("set/01.in", "1 2\nSD\n")
	u.press("save.overwrite")
	u.wantFile("set/01.in", "1 4\nSX.D\n")
}

func TestUnsavedWorkSurvivesTheWindow(t *testing.T) {
	u := newSetter(t)
	u.opens(u.write("a.in", "1 3\nS.D\n"))
	u.paint('*', cell(0, 1))
	u.settle()
	if anotherWindow(t, puzzles).dialogs.Top() != nil {
		t.Error("a living window's work was offered to another")
	}
	u.Shutdown()
	next := anotherWindow(t, puzzles)
	next.press("recovery.restore")
	next.wantBoard("S*D")
	next.act("action.save")
	u.wantFile("a.in", "1 3\nS*D\n")
}

func TestTheListFiltersToProblemsAndFindingsLeadToTheirCell(t *testing.T) {
	u := newSetter(t)
	for name, content := range map[string]string{
		"1.in": "1 2\nSD\n", "1.out": "1\n", "2.in": "1 3\nS.D\n", "2.out": "2\n", "10.in": "1 3\nSDD\n",
	} {
		u.write("set/"+name, content)
	}
	u.opens(u.path("set"))
	u.act("action.filter")
	u.keys(fyne.KeyPageDown)
	if u.work.Case().Name != "10" || len(u.work.Listing.Rows) != 2 {
		t.Fatalf("showing %s of rows %v", u.work.Case().Name, u.work.Listing.Rows)
	}
	u.wantText("3 cases · 1 problem")
	test.Tap(u.link("•"))
	if u.work.Editor.Cursor != cell(0, 2) {
		t.Errorf("the cursor went to %v", u.work.Editor.Cursor)
	}
}

func TestASetWhoseFolderIsGoneIsUnsavedWork(t *testing.T) {
	u := newSetter(t)
	u.write("set/01.in", "1 2\nSD\n")
	u.write("set/02.in", "1 3\nS.D\n")
	u.opens(u.path("set"))
	_ = os.RemoveAll(u.path("set"))
	u.until("the loss", u.work.Dirty)
	u.settle()
	u.Shutdown()
	next := anotherWindow(t, puzzles)
	next.press("recovery.restore")
	next.paths <- u.path("set")
	next.act("action.save")
	u.wantFile("set/01.in", "1 2\nSD\n")
	u.wantFile("set/02.in", "1 3\nS.D\n")
}

func TestASetGetsAFolderOfItsOwn(t *testing.T) {
	u := newSetter(t)
	u.write("letter.txt", "mine")
	u.starts(escape.Puzzle, "S.D")
	u.act("action.add")
	u.paths <- u.folder
	u.act("action.save")
	u.types("flood")
	u.press("action.save")
	u.wantFile("flood/01.in", "1 3\nS.D\n")
	u.wantFile("01.in", "")
}
