package window

import (
	"strings"
	"sync/atomic"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"rockpool/model"
	"rockpool/solver"
	"rockpool/solver/escape"
	"rockpool/solver/shark"
	"rockpool/solver/solvertest"
	"rockpool/storage/user"
	"rockpool/ui/kit"
	"rockpool/ui/workspace"
)

func TestAStrokeSkipsNoCellAndIsOneUndoStep(t *testing.T) {
	u := newSetter(t)
	u.starts(escape.Puzzle, "S....", ".....", "....D")
	u.paint('x', cell(1, 0), cell(1, 3))
	u.wantBoard("S....", "XXXX.", "....D")
	u.drag(desktop.MouseButtonSecondary, cell(1, 1), cell(1, 2))
	u.wantBoard("S....", "X..X.", "....D")
	u.act("action.undo")
	u.act("action.undo")
	u.wantBoard("S....", ".....", "....D")
	if u.work.Dirty() || strings.HasPrefix(u.frame.Title(), "*") {
		t.Error("undoing everything left unsaved changes")
	}
	u.act("action.redo")
	u.wantBoard("S....", "XXXX.", "....D")
}

func TestAnInvalidBoardShowsReasonsAndNoAnswer(t *testing.T) {
	u := newSetter(t)
	u.starts(escape.Puzzle, "S..D")
	u.paint('s', cell(0, 1))
	u.wantBoard(".S.D")
	u.wantAnswer("2")
	u.paint('x', cell(0, 3))
	u.wantAnswer("–")
	u.wantText("No den yet")
	if route := u.board.Grid.Scene().Route.Cells; route != nil {
		t.Errorf("it has the route %v", route)
	}
	u.act("action.text")
	u.types("1 4\nSSD.\n")
	if marks := u.board.Grid.Scene().Marks; len(marks) != 2 || marks[0].Role != solver.Faulty {
		t.Errorf("two hedgehogs are marked as %v", marks)
	}
}

func TestToolsPreviewAndCancel(t *testing.T) {
	u := newSetter(t)
	u.starts(shark.Puzzle, "900", "000", "000")
	u.board.Grid.TypedRune('3')
	u.keys(fyne.KeyP, fyne.KeyDown, fyne.KeyReturn, fyne.KeyDown, fyne.KeyRight)
	u.wantBoard("900", "330", "330")
	u.keys(fyne.KeyEscape)
	u.wantBoard("900", "000", "000")
	u.keys(fyne.KeyL, fyne.KeyReturn, fyne.KeyUp, fyne.KeyUp, fyne.KeyReturn, fyne.KeyF)
	u.paint('1', cell(0, 2))
	u.wantBoard("931", "031", "031")
	u.act("action.undo")
	u.act("action.undo")
	if u.work.CanUndo() {
		t.Error("a line and a fill took more than two steps")
	}
}

func TestASelectionMovesAndPastesIntoAnotherCase(t *testing.T) {
	u := newSetter(t)
	u.starts(escape.Puzzle, "SX*.", "....", "...D")
	u.keys(fyne.KeyR)
	u.drag(desktop.MouseButtonPrimary, cell(0, 1), cell(0, 2))
	u.drag(desktop.MouseButtonPrimary, cell(0, 1), cell(1, 2))
	u.wantBoard("S...", "..X*", "...D")
	u.act("action.cut")
	u.wantBoard("S...", "....", "...D")
	u.act("action.add")
	u.work.Editor.GoTo(cell(1, 0))
	u.act("action.paste")
	u.keys(fyne.KeyDown, fyne.KeyReturn)
	u.wantBoard("S...", "....", "X*.D")
	u.keys(fyne.KeyPageUp)
	u.act("action.undo")
	if u.work.Index() != 1 {
		t.Error("undo did not go to the case that it changed")
	}
}

func TestResizeKeepsWhatFitsAndUndoes(t *testing.T) {
	u := newSetter(t)
	u.starts(shark.Puzzle, "912", "345", "600")
	u.act("action.resize")
	u.types("21")
	if !u.dialogs.Top().Confirm().Disabled() {
		t.Error("21×21 can be confirmed")
	}
	u.types("2")
	u.press("button.resize")
	u.wantBoard("91", "34")
	u.act("action.undo")
	u.wantBoard("912", "345", "600")
}

func TestTheJudgeTextIsLiveBothWays(t *testing.T) {
	u := newSetter(t)
	u.starts(shark.Puzzle, "90", "00")
	u.paint('1', cell(1, 1))
	u.act("action.text")
	if got := u.frame.Canvas().Focused().(*kit.Field).Text; got != "2\n9 0\n0 1\n" {
		t.Errorf("the text is %q", got)
	}
	u.types("2\n9 0\n0\n")
	u.wantBoard("90", "01")
	u.wantText("Line 3")
	u.types("2\n9 1\n0 0\n")
	u.wantAnswer("1")
}

func TestEditingDuringAReplayEditsTheRealBoard(t *testing.T) {
	u := newSetter(t)
	u.starts(shark.Puzzle, "901", "000", "100")
	u.keys(fyne.KeyM)
	if scene := u.board.Grid.Scene(); scene.Hero.Cell != cell(0, 2) || scene.Board.Count('1') != 1 {
		t.Fatalf("after one meal the scene is %v with the shark at %v", scene.Board, scene.Hero.Cell)
	}
	u.paint('2', cell(1, 1))
	u.wantBoard("901", "020", "100")
	if u.work.Replay.Active {
		t.Error("the replay goes on")
	}
	u.work.Replay.SetSpeed(len(workspace.Speeds))
	u.act("action.play")
	if u.work.Replay.Tick != int(u.work.Current().Answer.Score()) {
		t.Errorf("playing ended at %d", u.work.Replay.Tick)
	}
}

func TestWhatIfOffersTheLongestEdit(t *testing.T) {
	u := newSetter(t)
	u.starts(escape.Puzzle, "S.D", "...")
	u.board.Grid.TypedRune('x')
	u.act("action.whatif")
	u.act("action.lengthen")
	u.wantBoard("SXD", "...")
	u.wantAnswer("4")
}

func TestPastingTakesOneBoardOrSeveral(t *testing.T) {
	u := newSetter(t)
	u.app.Clipboard().SetContent("1 3\r\ns.d\r\n")
	u.act("action.paste")
	u.wantBoard("S.D")
	u.app.Clipboard().SetContent("1 2\nSD\nanswer: 5\n\n2 1\nD\nS\n")
	u.act("action.paste")
	u.press("button.close")
	cases := u.work.Set().Cases
	if len(cases) != 3 || cases[1].Answer != "5" || u.work.StatusOf(cases[2]).Answer != "1" {
		t.Errorf("the cases are %v", cases)
	}
	u.wantText("on file: 5")
}

func TestOneClickIsOneRefreshAndOneSolve(t *testing.T) {
	shown := make(chan struct{})
	waitForTheTest := func(in model.Input) bool {
		if in.First() == model.BoardOf("@$-") {
			<-shown
		}
		return false
	}
	toy, oracle := solvertest.Toy(solvertest.Options{Fails: waitForTheTest})
	u := newSetterOf(t, toy)
	u.starts(toy, "@--")
	u.board.Grid.TypedRune('$')
	u.settle()
	refreshes := 0
	u.work.OnChange = func() {
		refreshes++
		u.refresh()
	}
	solves := oracle.Calls()
	u.drag(desktop.MouseButtonPrimary, cell(0, 1))
	if refreshes != 1 {
		t.Errorf("%d refreshes", refreshes)
	}
	u.wantAnswer("…")
	close(shown)
	u.settle()
	u.wantAnswer("1")
	if got := oracle.Calls() - solves; got != 1 {
		t.Errorf("%d solves", got)
	}
}

func TestAFailedAnswerIsShownAsSuchAndCanBeTriedAgain(t *testing.T) {
	var broken atomic.Bool
	broken.Store(true)
	toy, _ := solvertest.Toy(solvertest.Options{Fails: func(model.Input) bool { return broken.Load() }})
	u := newSetterOf(t, toy)
	u.starts(toy, "@$-")
	u.settle()
	u.wantAnswer("–")
	u.wantText("run failed", "The reference gave no answer", "1 problem")
	broken.Store(false)
	test.Tap(u.button("result.retry"))
	u.settle()
	u.wantAnswer("1")
}

func TestChangingLanguageKeepsTheSelectionAndResults(t *testing.T) {
	u := newSetter(t)
	u.act("action.add")
	u.act("action.allcases")
	u.act("action.selectall")
	u.act("action.whatif")
	u.act("tab.strength")
	report := u.work.Strength.Report
	u.work.Remember(func(s *user.Settings) { s.Language = "ko" })
	u.wantText(u.words().Get("cases.secret"), u.words().Nums("strength.gaps", report.Gaps()))
	u.settle()
	w := u.work
	kept := len(w.Selection.Chosen) == 2 && !w.Editor.Block.Empty() && w.WhatIf.On && w.Strength.Report == report
	if !kept || u.words().Language != "ko" || u.tabs.SelectedIndex() != int(workspace.StrengthTab) {
		t.Errorf("in %s, the tab is %d and the rest is kept: %v", u.words().Language, u.tabs.SelectedIndex(), kept)
	}
}
