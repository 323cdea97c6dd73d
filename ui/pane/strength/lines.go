package strength

import (
	"slices"
	"strconv"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/solver/strength"
	"rockpool/ui/task"
	"rockpool/ui/workspace"
)

// line is one line of the tab. Under its title it has a row of the matrix, a bar of the
// histogram, or a detail.
type line struct {
	title, figure, detail string
	about                 string // shown while the pointer is on it
	heading, gap          bool

	report *strength.Report
	goal   int
	share  float64

	tapped  func()
	button  string
	pressed func()
}

func (p *Pane) add(l line) { p.lines = append(p.lines, l) }

func (p *Pane) addHeading(m model.Message) { p.add(line{title: p.Words.Say(m), heading: true}) }

func (p *Pane) goalLine(goal strength.Goal) line {
	l := line{title: p.Sentence(goal.Name)}
	l.about = l.title
	if goal.Mistake != nil {
		l.about = p.Words.Get(goal.Mistake.ID + ".about")
	}
	return l
}

func (p *Pane) caseShower(id testset.CaseID) func() {
	return func() {
		p.FocusBoard()
		p.Work.View.ShowCase(id)
	}
}

// listSet starts with the mistakes, unless only the situations have gaps.
func (p *Pane) listSet(r *strength.Report) {
	if count := p.leftOut(r); count > 0 {
		p.addHeading(model.Nums("strength.skipped", count))
	}
	mistakes := r.Listed(strength.Mistake)
	if r.Met(mistakes) < len(mistakes) || r.Gaps() == 0 {
		p.listGoals(r, "strength.mistakes", mistakes)
		p.listAnswers(r)
		p.listGoals(r, "strength.situations", r.Listed(strength.Situation))
	} else {
		p.listGoals(r, "strength.situations", r.Listed(strength.Situation))
		p.listAnswers(r)
		p.listGoals(r, "strength.mistakes", mistakes)
	}
	p.listSlow(r)
	p.listIdle(r)
}

func (p *Pane) listGoals(r *strength.Report, heading string, goals []int) {
	p.addHeading(model.Nums(heading, r.Met(goals), len(goals)))
	for _, g := range goals {
		l := p.goalLine(r.Goals[g])
		l.report = r
		l.goal = g
		if r.Counts[g] == 0 {
			l.gap = true
			l.button = p.Words.Get("strength.add")
			l.pressed = func() { p.CloseGap(r, g) }
		} else {
			l.figure = strconv.Itoa(r.Counts[g])
			l.tapped = func() {
				isCurrent := func(c *testset.Case) bool { return c.ID == p.Work.Case().ID }
				p.showMeeting(r, g, slices.IndexFunc(r.Cases, isCurrent))
			}
		}
		p.add(l)
	}
}

func (p *Pane) showMeeting(r *strength.Report, goal, from int) {
	p.FocusBoard()
	p.Work.Strength.ShowMeeting(r, goal, from)
}

func (p *Pane) listAnswers(r *strength.Report) {
	bins := r.Histogram()
	trivial := model.Text(task.BinName(r.Puzzle.Spec, bins[0]))
	p.addHeading(model.Say("strength.answers", model.Int(r.Trivial()), model.Int(len(r.Cases)), trivial))
	for _, bin := range bins {
		if bin.Cases > 0 {
			p.add(line{
				title:  task.BinName(r.Puzzle.Spec, bin),
				figure: strconv.Itoa(bin.Cases),
				share:  float64(bin.Cases) / float64(len(r.Cases)),
			})
		}
	}
}

func (p *Pane) listSlow(r *strength.Report) {
	if len(r.Slow) > 0 {
		p.addHeading(model.Say("strength.slow"))
	}
	for i, m := range r.Slow {
		if worst, steps := r.Slowest(i); worst != nil {
			p.add(line{
				title:  p.Words.Get(m.ID),
				about:  p.Words.Get(m.ID + ".about"),
				detail: p.Words.Get("strength.slowest", model.Int(steps), model.Text(worst.Label())),
				tapped: p.caseShower(worst.ID),
			})
		}
	}
}

func (p *Pane) listIdle(r *strength.Report) {
	idle := r.Idle()
	if len(idle) > 0 {
		p.addHeading(model.Nums("strength.idle", len(idle)))
	}
	for _, c := range idle {
		p.add(line{title: c.Label(), detail: c.Input.First().Size.String(), tapped: p.caseShower(c.ID)})
	}
}

// listBoard lists no goals until the report has this very input.
func (p *Pane) listBoard(r *strength.Report) {
	now := p.Work.Current()
	at := slices.IndexFunc(r.Cases, func(c *testset.Case) bool { return c.Input == now.Case.Input })
	switch {
	case !now.Valid:
		p.addHeading(model.Say("strength.invalid"))
	case now.Waiting():
		p.addHeading(model.Say("strength.working"))
	case !now.Solved():
		p.addHeading(model.Say("strength.unsolved"))
	case at >= 0:
		p.listMet(r, at, now)
	}
}

func (p *Pane) listMet(r *strength.Report, at int, now workspace.Current) {
	var mistakes, situations []line
	for g, goal := range r.Goals {
		if !r.Meets(at, g) {
			continue
		}
		l := p.goalLine(goal)
		if goal.Mistake == nil {
			situations = append(situations, l)
			continue
		}
		l.detail = p.Words.Say(task.Outcome(now.Puzzle.Spec, goal.Mistake.Run(now.Board, false)))
		l.tapped = func() { p.Work.Strength.ShowRival(goal) }
		l.button = p.Words.Get("strength.shrink")
		l.pressed = func() { p.Shrink(r, g) }
		mistakes = append(mistakes, l)
	}
	p.addHeading(model.Nums("strength.board", len(mistakes)))
	p.lines = append(p.lines, mistakes...)
	p.addHeading(model.Nums("strength.covers", len(situations)))
	p.lines = append(p.lines, situations...)
}
