// Package strength shows what the set, or the current board, catches and covers.
package strength

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rockpool/model/testset"
	"rockpool/solver"
	"rockpool/solver/strength"
	"rockpool/ui/kit"
	"rockpool/ui/pane"
	"rockpool/ui/task"
	"rockpool/ui/workspace"
)

// Requests are what the tab's buttons ask of a dialog.
type Requests struct {
	CloseGap func(r *strength.Report, goal int)
	Shrink   func(r *strength.Report, goal int)
}

// Pane is the Strength tab.
type Pane struct {
	pane.Env
	Requests
	content fyne.CanvasObject

	verdict *kit.Caption
	bar     *widget.ProgressBar
	view    *widget.RadioGroup
	list    *widget.List
	about   *widget.Label

	lines  []line
	listed listing
}

// listing is all that the lines follow from.
type listing struct {
	report  *strength.Report
	current *testset.Case
	state   solver.State
	ofBoard bool
	omitted int
}

// New builds the tab.
func New(env pane.Env, requests Requests) *Pane {
	p := &Pane{
		Env:      env,
		Requests: requests,
		verdict:  kit.NewCaption(20).Bold(),
		bar:      widget.NewProgressBar(),
		about:    kit.Paragraph(env.Words.Get("strength.hint")),
	}
	p.view = widget.NewRadioGroup([]string{env.Words.Get("strength.view.set"), env.Words.Get("strength.view.board")}, p.onView)
	p.view.Horizontal = true
	p.view.Required = true
	p.list = kit.Rows(
		func() int { return len(p.lines) },
		func() *row { return newRow(p) },
		func(i int, r *row) { r.show(p.lines[i]) })
	strengthen := container.NewCenter(env.Button("action.strengthen", widget.HighImportance))
	head := container.NewPadded(container.NewBorder(nil, nil, container.NewPadded(p.verdict), strengthen))
	top := kit.Tight(head, p.view, p.bar, widget.NewSeparator())
	bottom := kit.Tight(widget.NewSeparator(), kit.AtLeast(0, 72, p.about))
	p.content = kit.Sized(0, 0, container.NewBorder(top, bottom, nil, nil, p.list))
	return p
}

func (p *Pane) onView(chosen string) {
	p.FocusBoard()
	p.Work.Strength.Show(chosen == p.view.Options[1])
}

// Content is part of pane.Pane.
func (p *Pane) Content() fyne.CanvasObject { return p.content }

// Refresh is part of pane.Pane.
func (p *Pane) Refresh() {
	if p.Work.View.Tab != workspace.StrengthTab {
		return
	}
	s := p.Work.Strength
	kit.SetVisible(p.bar, s.Progress > 0)
	if p.bar.Value != s.Progress {
		p.bar.SetValue(s.Progress)
	}
	now := listing{
		report:  s.Report,
		current: p.Work.Case(),
		state:   p.Work.Current().State,
		ofBoard: s.OfBoard,
		omitted: p.Work.Survey.Omitted,
	}
	before := p.listed
	// While the set is being measured again, its old list stands, which keeps painting quick.
	reportOnItsWay := before.current != nil && now.report == before.report && s.Fresh() == nil
	if now == before || reportOnItsWay && !now.ofBoard && !before.ofBoard {
		return
	}
	p.listed = now
	if before.current == nil || before.current.ID != now.current.ID {
		p.explain(p.Words.Get("strength.hint"))
	}
	p.relist()
	if now.ofBoard != before.ofBoard {
		p.list.ScrollToTop()
	}
}

func (p *Pane) relist() {
	r := p.listed.report
	p.lines = nil
	p.view.Selected = p.view.Options[0]
	if p.listed.ofBoard {
		p.view.Selected = p.view.Options[1]
	}
	p.view.Refresh()
	switch {
	case r == nil:
	case p.listed.ofBoard:
		p.listBoard(r)
	default:
		p.listSet(r)
	}
	p.showVerdict(r)
	p.list.Refresh()
}

func (p *Pane) showVerdict(r *strength.Report) {
	if r == nil {
		p.verdict.Set(p.Words.Get("strength.working"), theme.ColorNamePlaceHolder)
		return
	}
	colour := theme.ColorNameSuccess
	if r.Gaps() > 0 {
		colour = theme.ColorNameError
	} else if p.leftOut(r) > 0 {
		colour = theme.ColorNameWarning
	}
	const room = 220
	p.verdict.SetWithin(p.Sentence(task.GapSummary(r.Gaps(), p.leftOut(r))), colour, room)
}

// leftOut also counts files that never became cases.
func (p *Pane) leftOut(r *strength.Report) int { return max(r.Skipped, p.listed.omitted) }

func (p *Pane) explain(about string) {
	if about != "" {
		kit.SetText(p.about, about)
	}
}
