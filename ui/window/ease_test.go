package window

import (
	"os"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"rockpool/solver/escape"
	"rockpool/ui/kit"
)

// key goes where the real driver sends it.
func (u *setter) key(name fyne.KeyName) {
	event := &fyne.KeyEvent{Name: name}
	if focused := u.frame.Canvas().Focused(); focused != nil {
		focused.TypedKey(event)
	} else {
		u.frame.Canvas().OnTypedKey()(event)
	}
}

func TestEscClosesADialogWhereverItsFocusIs(t *testing.T) {
	u := newSetter(t)
	for _, code := range []string{
		"action.new", "action.newpuzzle", "action.saveas", "action.picture", "action.export", "action.generate",
		"action.resize", "action.aim", "action.subtasks", "action.validate", "action.note",
	} {
		for tabs := range 14 {
			u.act(code)
			if u.dialogs.Top() == nil {
				t.Fatalf("%s opens no dialog", code)
			}
			for range tabs {
				u.frame.Canvas().FocusNext()
			}
			focused := u.frame.Canvas().Focused()
			u.key(fyne.KeyEscape)
			if u.dialogs.Top() != nil {
				t.Fatalf("%s stays open with the focus on a %T", code, focused)
			}
		}
	}
}

func TestAnEnterThatWasMeantForADialogPaintsNothing(t *testing.T) {
	u := newSetter(t)
	u.starts(escape.Puzzle, "S...", "....", "...D")
	u.paint('*', cell(1, 1))
	u.act("action.harden")
	u.types("0.1")
	u.key(fyne.KeyReturn)
	u.settle()
	hardened := u.work.Board()
	u.key(fyne.KeyReturn)
	u.key(fyne.KeyReturn)
	u.key(fyne.KeyDelete)
	if u.work.Board() != hardened {
		t.Fatalf("%v became %v", hardened, u.work.Board())
	}
	u.key(fyne.KeyRight)
	u.key(fyne.KeyReturn)
	if got := u.work.Board().At(cell(1, 2)); got != '*' {
		t.Errorf("after an arrow, Enter left %c", got)
	}
}

func TestStartingOpensTheLastSetOrSaysWhyNot(t *testing.T) {
	u := newSetter(t)
	u.write("set/1.in", "1 2\nSD\n")
	u.opens(u.path("set"))
	anotherWindow(t, puzzles).wantBoard("SD")
	if err := os.RemoveAll(u.path("set")); err != nil {
		t.Fatal(err)
	}
	next := anotherWindow(t, puzzles)
	if next.dialogs.Top() != nil || !next.work.Untouched() || next.work.Notice.Code != "open.last" {
		t.Errorf("with the set gone, the window says:\n%s", next.screenText())
	}
}

func TestOverlaysAreSwitchedOneByOne(t *testing.T) {
	u := newSetter(t)
	u.starts(escape.Puzzle, "S..D", "X.XX", "X.XX", "X*XX")
	u.checkBox("Flood times").SetChecked(true)
	u.checkBox("Arrival times").SetChecked(true)
	u.wantText("Water first", "Lead 2–4 min")
	u.checkBox("What if").SetChecked(true)
	u.settle()
	if layers := len(u.board.Grid.Scene().Numbers); layers != 3 || !u.checkBox("Flood times").Checked {
		t.Errorf("%d layers of numbers are shown", layers)
	}
	u.wantText("Longer answer")
}

func TestGenerateKeepsTheSlidSharesWithinAHundred(t *testing.T) {
	u := newSetter(t)
	u.starts(escape.Puzzle, "S..D")
	u.act("action.generate")
	find(u, func(s *kit.Select) string { return s.Selected }, "Above 0").SetSelectedIndex(0)
	sliders := slices.Collect(visible[*kit.Slider](u.front()))
	water, rock := sliders[3], sliders[4]
	water.SetValue(60)
	rock.SetValue(100)
	u.settle()
	u.press("generate.add")
	if b := u.work.Board(); water.Value != 0 || len(u.work.Set().Cases) != 6 || b.Count('X') != b.Area()-2 {
		t.Errorf("water is at %v, and the board has %d rocks", water.Value, b.Count('X'))
	}
}
