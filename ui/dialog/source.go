package dialog

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rockpool/model"
	"rockpool/solver/strength"
	"rockpool/ui/kit"
	"rockpool/ui/modal"
	"rockpool/ui/workspace"
)

// sourceView is the dialog with the reference's source, and each surviving mutant under its line.
type sourceView struct {
	Env
	report  *strength.Report
	origin  workspace.Origin
	entries []sourceEntry
	list    *kit.List
	modal   *modal.Modal
}

// sourceEntry is a line of the source, or one of its mutants.
type sourceEntry struct {
	line int // from 1
	goal int // noGoal for the line itself
	gap  bool
}

const (
	noGoal          = -1
	sourceRowHeight = 19
)

// Source shows the source of a report's mutants, from the line of one goal on. That may be negative, for none.
func Source(e Env, r *strength.Report, goal int) {
	v := &sourceView{Env: e, report: r, origin: e.Work.Strength.Origin()}
	show := func(i int, row *sourceRow) { row.show(v.entries[i]) }
	v.list = kit.Rows(func() int { return len(v.entries) }, v.newRow, show)
	mutants := r.Listed(strength.Mutant)
	gaps := len(mutants) - r.Met(mutants)
	alike := kit.NewCheck(e.Words.Nums("strength.source.alike", len(r.Doubtful(strength.Mutant))), v.fill)
	alike.Checked = gaps == 0 || goal >= 0 && !r.Possible(goal)
	v.fill(alike.Checked)
	next := kit.NewButton(e.Words.Get("strength.source.next"), v.showNext)
	summary := widget.NewLabel(e.Words.Nums("strength.source.summary", r.Met(mutants), gaps))
	top := kit.Tight(container.NewBorder(nil, nil, summary, container.NewHBox(alike, next)), widget.NewSeparator())
	title := e.Words.Get("strength.source.shipped")
	if r.Puzzle.Own() {
		title = e.Words.Get("strength.source.title", model.Text(filepath.Base(r.Puzzle.Reference)))
	}
	room := e.Canvas.Size()
	content := container.NewBorder(top, nil, nil, nil, kit.AtLeast(0, max(200, room.Height-210), v.list))
	v.modal = e.Show(title, min(1240, room.Width-70), content, modal.Dismiss)
	v.scrollTo(slices.IndexFunc(v.entries, func(entry sourceEntry) bool {
		if goal < 0 {
			return entry.goal != noGoal
		}
		return entry.line == r.Goals[goal].Mutant.Line
	}))
}

func (v *sourceView) fill(withAlike bool) {
	r := v.report
	goals := slices.DeleteFunc(r.Listed(strength.Mutant), func(g int) bool { return !r.IsGap(g) })
	if withAlike {
		goals = append(goals, r.Doubtful(strength.Mutant)...)
	}
	byLine := map[int][]sourceEntry{}
	for _, g := range goals {
		line := r.Goals[g].Mutant.Line
		byLine[line] = append(byLine[line], sourceEntry{line: line, goal: g, gap: r.IsGap(g)})
	}
	v.entries = nil
	for i := range r.Lab.Lines {
		mutants := byLine[i+1]
		v.entries = append(v.entries, sourceEntry{line: i + 1, goal: noGoal, gap: len(mutants) > 0 && mutants[0].gap})
		v.entries = append(v.entries, mutants...)
	}
	v.list.Refresh()
}

func (v *sourceView) find(goal int) {
	v.modal.Close()
	latest := v.Work.Strength.Report
	if latest == nil || v.origin != v.Work.Strength.Origin() {
		v.Fail("cases.notadded", workspace.ErrOutdated)
		return
	}
	CloseGap(v.Env, latest, goal)
}

func sourcePitch() float32 { return sourceRowHeight + theme.Padding() }

func (v *sourceView) scrollTo(entry int) {
	const context = 4
	v.list.ScrollToOffset(float32(max(0, entry-context)) * sourcePitch())
}

// showNext goes to the first mutant that is out of view below or, after the last, to the first of all.
func (v *sourceView) showNext() {
	isMutant := func(entry sourceEntry) bool { return entry.goal != noGoal }
	below := min(int((v.list.GetScrollOffset()+v.list.Size().Height)/sourcePitch())+1, len(v.entries))
	if at := slices.IndexFunc(v.entries[below:], isMutant); at >= 0 {
		v.scrollTo(below + at)
		return
	}
	v.scrollTo(slices.IndexFunc(v.entries, isMutant))
}
