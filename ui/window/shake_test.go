package window

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/model/testset"
	"rockpool/solver"
	"rockpool/solver/solvertest"
	"rockpool/storage"
	"rockpool/ui/workspace"
)

// shaker does random things to a window, and seldom waits for the jobs that they start.
type shaker struct {
	*setter
	rng    *rand.Rand
	puzzle *solver.Puzzle
	right  func(model.Input) (answer model.Answer, has bool) // worked out apart from the window's path

	descriptions []string // that a puzzle of one's own changes between; it starts with the first
}

var shakenActions = []string{
	"action.undo", "action.undo", "action.redo", "action.cut", "action.copy", "action.paste", "action.erase",
	"action.selectall", "tool.brush", "tool.line", "tool.rectangle", "tool.fill", "tool.select", "tool.pick",
	"action.insertrow", "action.deleterow", "action.insertcolumn", "action.deletecolumn", "action.mirror",
	"action.rotateleft", "action.transpose", "action.lengthen", "action.add", "action.duplicate", "action.delete",
	"action.delete", "action.previous", "action.next", "action.up", "action.down", "action.sample", "action.filter",
	"action.accept", "action.whatif", "action.overlay", "action.play", "action.eventforward", "action.end",
	"action.zoomin", "action.zoomfit", "tab.result", "tab.strength", "tab.solutions", "action.save",
	"pages.add", "pages.duplicate", "pages.delete", "pages.previous", "pages.next", "pages.earlier",
}

func (s shaker) anywhere() model.Cell {
	b := s.work.Board()
	return cell(s.rng.IntN(b.Rows+2)-1, s.rng.IntN(b.Cols+2)-1)
}

func (s shaker) shake() {
	rng := s.rng
	p := s.work.CasePuzzle()
	switch kind := rng.IntN(200); {
	case s.dialogs.Top() != nil:
		s.answerModal()
	case kind < 50:
		s.paint(solver.Pick(rng, p.Tiles...).Symbol, s.anywhere(), s.anywhere())
	case kind < 56:
		s.board.Grid.MouseDown(s.mouseAt(s.anywhere(), desktop.MouseButtonSecondary)) // and never released
	case kind < 76:
		s.keys(solver.Pick(rng, fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyReturn, fyne.KeyEscape))
	case kind < 82:
		s.work.Editor.Resize(p.RandomSize(rng, 9), edit.Anchor{Row: rng.IntN(3), Col: rng.IntN(3)})
	case kind < 84:
		s.work.Report(s.work.Rename(fmt.Sprint("case", rng.IntN(6))))
	case kind < 85:
		s.do(solver.Pick(rng, "action.generate", "action.aim"))
	case kind < 87:
		s.work.Reload()
	case kind < 90:
		s.work.Subtasks.Replace(s.someSubtasks(), map[string]string{})
	case kind < 91:
		s.do("action.subtasks")
	case kind < 93:
		s.work.Listing.Find(solver.Pick(rng, "", "", "case", "3"))
	case kind < 94:
		s.work.Listing.ToggleFold(workspace.Heading{Sample: rng.IntN(2) == 0})
	case kind < 98 && p.Own():
		s.redescribe(solver.Pick(rng, append(s.descriptions, "version = 1\ninput = 5\n")...))
	case kind < 102 && p.Own() && s.hasBoard():
		_ = s.work.Editor.TypeValues(0, strconv.Itoa(rng.IntN(12))) // it may be refused
	default:
		s.do(solver.Pick(rng, shakenActions...))
	}
	for range min(len(s.queue), rng.IntN(4)) {
		deliver := <-s.queue
		deliver()
	}
}

// redescribe does not wait for the window to read the file.
func (s shaker) redescribe(description string) {
	s.write("set/puzzle.toml", description)
	s.work.Reread()
}

// settleOn leaves a puzzle of one's own with one of its descriptions.
func (s shaker) settleOn(index int) {
	if len(s.descriptions) > 0 {
		s.calm()
		s.redescribe(s.descriptions[index%len(s.descriptions)])
	}
	s.calm()
}

// shakenRules say apart from the rules' own code whether a board meets each. One is broken.
func (s shaker) shakenRules() map[string]func(model.Board, model.Answer) bool {
	tile := s.puzzle.Tiles[1]
	return map[string]func(model.Board, model.Answer) bool{
		"count(" + tile.Name + ") == 0": func(b model.Board, _ model.Answer) bool { return b.Count(tile.Symbol) == 0 },
		"count(" + tile.Name + ") >= 2": func(b model.Board, _ model.Answer) bool { return b.Count(tile.Symbol) >= 2 },
		"answer <= 3":                   func(_ model.Board, a model.Answer) bool { return a != "" && a.Score() <= 3 },
		"count(":                        func(model.Board, model.Answer) bool { return false },
	}
}

func (s shaker) someSubtasks() (subtasks []testset.Subtask) {
	rules := slices.Sorted(maps.Keys(s.shakenRules()))
	for _, i := range s.rng.Perm(len(rules))[:s.rng.IntN(len(rules))] {
		subtasks = append(subtasks, testset.Subtask{Name: fmt.Sprint("part", i), Points: 10 * i, Rules: rules[i : i+1]})
	}
	return subtasks
}

func (s shaker) wantTrueSubtasks() {
	c := s.work.Case()
	answer := s.work.Current().KnownAnswer() // which wantTrue checks
	var want []int
	for i, subtask := range s.work.Set().Subtasks {
		breaks := func(b model.Board) bool { return !s.shakenRules()[subtask.Rules[0]](b, answer) }
		if !c.Sample && s.work.Set().Usable(c) && !slices.ContainsFunc(c.Input.Boards(), breaks) {
			want = append(want, i)
		}
	}
	if got := s.work.Subtasks.Now().Subtasks; !slices.Equal(got, want) {
		s.t.Fatalf("%v is shown in %v of %v, want %v", c.Input, got, s.work.Set().Subtasks, want)
	}
}

func (s shaker) answerModal() {
	top := s.dialogs.Top()
	key := solver.Pick(s.rng, fyne.KeyEscape, fyne.KeyReturn)
	if len(top.Buttons) > 0 && top.Confirm().Text == s.words().Get("import.other") { // that would leave this set
		key = fyne.KeyEscape
	}
	s.dialogs.TypedKey(&fyne.KeyEvent{Name: key})
}

func (s shaker) calm() {
	if !s.puzzle.Answers.Instant() { // Strength would search for seconds in each subtask, and nothing here reads it
		s.work.View.ShowTab(workspace.ResultTab)
		s.work.Strength.Hold(true)
		defer s.work.Strength.Hold(false)
	}
	s.keys(fyne.KeyEscape)
	s.until("quiet", func() bool {
		s.dialogs.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
		return s.dialogs.Top() == nil && s.work.Jobs.Idle()
	})
}

func (s shaker) undoAll() {
	s.settleOn(0)
	for s.work.CanUndo() {
		s.work.Undo()
	}
}

// wantTrue lets an answer be pending only while a job is under way.
func (s shaker) wantTrue() {
	c := s.work.Case()
	want := "–"
	if s.work.Set().Usable(c) {
		if answer, has := s.right(c.Input); has {
			want = string(answer)
		}
		if !s.puzzle.Answers.Instant() && !s.work.Jobs.Idle() && s.answerShown() == "…" {
			want = "…"
		}
	}
	s.wantAnswer(want)
	s.wantTrueSubtasks()
	if s.t.Failed() || !s.work.Replay.Active && s.board.Grid.Scene().Board != s.work.Board() {
		s.t.Fatalf("the window does not show %v", c.Input)
	}
}

// describe gives a case that follows the reference the answer that it must be saved with.
func (s shaker) describe(set testset.Set) (lines []string) {
	for _, c := range set.Cases {
		answer := c.Answer
		if c.AnswerSource == testset.Reference && set.Usable(c) {
			answer, _ = s.right(c.Input)
		}
		lines = append(lines, fmt.Sprint(c.Name, c.Input, string(answer), c.Sample, c.Group, c.Note))
	}
	return append(lines, fmt.Sprint(set.Subtasks))
}

func (s shaker) wantSavedAsShown() {
	s.settleOn(s.rng.IntN(100))
	s.wantTrue()
	shown := s.describe(s.work.Set())
	s.act("action.save")
	saved, err := storage.Open(s.path("set"), s.work.Puzzles.Specs())
	if err != nil || s.dialogs.Top() != nil {
		s.t.Fatalf("saving gave %v:\n%s", err, s.screenText())
	}
	if !slices.Equal(s.describe(saved.Set), shown) {
		s.t.Fatalf("what was saved does not reopen equal:\n%v\n%v", s.describe(saved.Set), shown)
	}
	for _, c := range saved.Set.Cases {
		if c.AnswerSource != testset.Written || !saved.Set.Usable(c) {
			continue
		}
		if answer, has := s.right(c.Input); !has || c.Answer != answer {
			s.t.Fatalf("%v was saved with the answer %s", c.Input, c.Answer)
		}
	}
}

// openOddSet has, after the examples, a case that is too large, one that is no board, and one of another puzzle.
func (s shaker) openOddSet(other *solver.Puzzle) {
	p := s.puzzle
	for n, example := range p.Examples {
		s.write(fmt.Sprint("set/", n, ".in"), string(p.Text(example.Board.Input())))
	}
	huge := edit.Starter(p.Spec, model.Size{Rows: p.MaxSide + 1, Cols: p.MaxSide + 1})
	s.write("set/huge.in", string(p.Text(huge.Input())))
	s.write("set/junk.in", "no board\n")
	s.write("set/other.in", string(other.Text(other.Examples[0].Board.Input())))
	s.opens(s.path("set"))
}

func (s shaker) run() {
	const actions = 400
	rounds := 4
	if testing.Short() { // under the race detector, after the whole test has run without it
		rounds = 1
	}
	for range 30 { // the odd ones first, before they are deleted
		s.work.Select(len(s.work.Set().Cases) - 1 - s.rng.IntN(3))
		for range 8 {
			s.shake()
		}
		s.undoAll()
	}
	start := s.describe(s.work.Set())
	for range rounds {
		for range actions {
			s.shake()
			s.wantTrue()
		}
		s.wantSavedAsShown()
	}
	s.undoAll()
	if got := s.describe(s.work.Set()); !slices.Equal(got, start) {
		s.t.Errorf("undoing everything gives %v, want %v", got, start)
	}
}

func TestRandomActionsKeepTheWindowTrue(t *testing.T) {
	for i, p := range puzzles {
		t.Run(p.ID, func(t *testing.T) {
			right := func(in model.Input) (model.Answer, bool) { return p.AnswerFor(p.Engine(in.First())), true }
			s := shaker{setter: newSetter(t), rng: solver.NewRand(8, i), puzzle: p, right: right}
			s.openOddSet(puzzles[1-i])
			s.run()
		})
	}
	t.Run("slow and failing", func(t *testing.T) {
		fails := func(in model.Input) bool { return in.First().Count('$')%4 == 2 }
		right := func(in model.Input) (model.Answer, bool) {
			if fails(in) {
				return "", false
			}
			return model.Answer(strconv.Itoa(solvertest.Coins(in.First()))), true
		}
		toy, _ := solvertest.Toy(solvertest.Options{Delay: 3 * time.Millisecond, Fails: fails})
		s := shaker{setter: newSetterOf(t, toy, puzzles[1]), rng: solver.NewRand(8, 2), puzzle: toy, right: right}
		s.openOddSet(puzzles[1])
		s.run()
	})
}

func TestRandomActionsAndDescriptionsKeepAnOwnPuzzleTrue(t *testing.T) {
	first := strings.NewReplacer(
		"R C\ngrid R C\n", "T\nrepeat T\nR C K\ngrid R C\n", `"1 <= C <= 9"`, `"1 <= C <= 9", "1 <= T <= 3", "1 <= K <= 9"`,
	).Replace(starsDescription) + "moon = \"o\"\n"
	changed := func(from, to string) string { return strings.Replace(first, from, to, 1) }
	right := func(in model.Input) (model.Answer, bool) {
		stars := 0
		for _, b := range in.Boards() {
			stars += b.Count('*')
		}
		return model.Answer(strconv.Itoa(stars)), true
	}
	s := shaker{setter: newSetter(t), rng: solver.NewRand(8, 3), right: right, descriptions: []string{
		first,
		changed("R <= 9", "R <= 4"),
		changed(`"1 <= K <= 9"`, `"1 <= K <= 9", "count(star) <= K"`),
		changed("moon = \"o\"\n", ""),
		changed("moon", "planet"),
		changed("R C K", "C R K"),
	}}
	s.write("set/puzzle.toml", first)
	s.write("set/reference.c", starsReference(""))
	s.write("set/1.in", "2\n1 3 2\n*.o\n2 2 1\n**\n..\n")
	s.write("set/2.in", "1\n5 2 9\n*.\n..\n.o\n..\n.*\n")
	s.write("set/huge.in", "1\n1 10 1\n.........*\n")
	s.write("set/junk.in", "no board\n")
	s.opens(s.path("set"))
	s.trusts()
	s.puzzle = s.work.Puzzle()
	s.run()
}
