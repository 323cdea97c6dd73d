package window

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"rockpool/model"
	"rockpool/ui/kit"
)

const twoSubtasks = `version = 2
puzzle = "escape"
subtask = [
  { name = "dry", points = 30, rules = ["count(water) == 0"] },
  { name = "small", points = 70, rules = ["R == 2", "C <= 3"] },
]
solution = [{ file = "a.py", passes = ["dry"] }]
`

func newScoredSetter(t *testing.T) *setter {
	u := newSetter(t)
	u.write("set/rockpool.toml", twoSubtasks)
	u.write("set/1.in", "1 4\nS.D.\n")
	u.write("set/1.out", "2\n")
	u.opens(u.path("set"))
	return u
}

func TestPaintingMovesACaseBetweenSubtasks(t *testing.T) {
	u := newScoredSetter(t)
	u.wantText("In subtask dry", "Not in small: R must be 2, but it is 1", "1×4 · dry", "“small” has no secret case")
	u.paint('*', cell(0, 3))
	u.wantText("Not in dry: there must be no water", "in no subtask")
	test.Tap(u.link("Not in dry"))
	if u.work.Editor.Cursor != cell(0, 3) {
		t.Errorf("the cursor is at %v", u.work.Editor.Cursor)
	}
	u.act("action.sample")
	u.wantText("A sample scores in no subtask")
}

func TestTheTableEditsSubtasks(t *testing.T) {
	u := newScoredSetter(t)
	u.act("action.subtasks")
	u.wantText("there must be no water", "largest board 2×3", "100 points in all")
	test.Tap(u.button("subtask.add"))
	fields := slices.Collect(visible[*kit.Field](u.front()))
	fields[0].SetText("no flood")
	fields[7].SetText("5")
	fields[8].SetText("R < 9\ncount(fire) == 0")
	u.settle()
	u.wantText("column 7", "105 points in all")
	if !u.dialogs.Top().Confirm().Disabled() {
		t.Error("a broken rule can be confirmed")
	}
	fields[8].SetText("R < 9\n\n")
	u.tapIcon(theme.MoveUpIcon().Name(), 2)
	u.tapIcon(theme.DeleteIcon().Name(), 2)
	u.press("button.ok")
	describe := func() string { return fmt.Sprint(u.work.Set().Subtasks, u.work.Set().Solutions[0].Passes.Names()) }
	if got := describe(); got != "[{no flood 30 [count(water) == 0]} {subtask3 5 [R < 9]}] [no flood]" {
		t.Errorf("got %s", got)
	}
	u.act("action.undo")
	if got := describe(); got != "[{dry 30 [count(water) == 0]} {small 70 [R == 2 C <= 3]}] [dry]" {
		t.Errorf("undo gives %s", got)
	}
}

// tapIcon presses one of the buttons in front that have an icon.
func (u *setter) tapIcon(name string, index int) {
	buttons := slices.Collect(visible[*kit.Button](u.front()))
	buttons = slices.DeleteFunc(buttons, func(b *kit.Button) bool { return b.Icon == nil || b.Icon.Name() != name })
	test.Tap(buttons[index])
	u.settle()
}

func TestGenerateAndAimKeepToTheChosenSubtask(t *testing.T) {
	u := newScoredSetter(t)
	chooseSmall := func() {
		find(u, func(s *kit.Select) string { return s.Selected }, "Any").SetSelectedIndex(2)
		u.settle()
	}
	u.act("action.generate")
	chooseSmall()
	u.press("generate.add")
	u.wantText("In subtask", "2×3")
	for _, c := range u.work.Set().Cases[1:] {
		if !slices.Contains(u.work.Subtasks.NamesOf(c), "small") {
			t.Errorf("%v is in %v", c.Input, u.work.Subtasks.NamesOf(c))
		}
	}
	u.work.Select(0)
	u.act("action.aim")
	u.types("3")
	chooseSmall()
	u.wantText("starts afresh at 2×3")
	u.press("search.start")
	u.wantAnswer("3")
	if got := u.work.Board().Size; got != (model.Size{Rows: 2, Cols: 3}) {
		t.Errorf("the board is %v", got)
	}
}

func TestSubtasksFollowTheirFile(t *testing.T) {
	u := newScoredSetter(t)
	u.write("set/rockpool.toml", strings.Replace(twoSubtasks, "C <= 3", "Q <= 3", 1))
	u.work.Reread()
	u.settle()
	u.wantText("Subtask “small”: rule “Q <= 3”, column 1")
}
