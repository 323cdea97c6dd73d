package dialog

import (
	"context"
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rockpool/model"
	"rockpool/ui/kit"
	"rockpool/ui/modal"
	"rockpool/ui/task"
	"rockpool/ui/workspace"
	"rockpool/ui/workspace/job"
)

// strengthener is the dialog that stands while cases are searched for.
type strengthener struct {
	Env
	search   task.Strengthening
	work     func(context.Context, task.Strengthening) (task.Strengthened, error)
	done     func(task.Strengthened)
	timeLeft string // the code of the countdown; empty for a search that ends long before its budget

	title     string
	origin    workspace.Origin
	content   *fyne.Container
	bar       *widget.ProgressBar
	budgets   *widget.Select // nil if there is no choice
	modal     *modal.Modal
	enough    chan struct{}
	searching job.Slot
}

var budgetChoices = []time.Duration{
	10 * time.Second, 30 * time.Second, time.Minute, task.StrengthenSeconds * time.Second,
	5 * time.Minute, 10 * time.Minute, 30 * time.Minute,
}

func newStrengthener(e Env, title, about string) *strengthener {
	s := &strengthener{Env: e, title: title, origin: e.Work.Strength.Origin(), bar: widget.NewProgressBar()}
	s.content = container.NewVBox(kit.Paragraph(about), s.bar)
	return s
}

// offerBudgets lets the time be chosen while the search is already running.
func (s *strengthener) offerBudgets() {
	var names []string
	for _, budget := range budgetChoices {
		name := s.Words.Nums("strength.minutes", int(budget.Minutes()))
		if budget < time.Minute {
			name = s.Words.Nums("strength.seconds", int(budget.Seconds()))
		}
		names = append(names, name)
	}
	s.search.Budget = s.Work.Strength.Budget
	s.budgets = kit.Choice(names, slices.Index(budgetChoices, s.search.Budget), func(chosen int) {
		s.Canvas.Unfocus()
		if budgetChoices[chosen] != s.search.Budget {
			s.search.Budget = budgetChoices[chosen]
			s.Work.Strength.Budget = s.search.Budget
			s.start()
		}
	})
	label := widget.NewLabel(s.Words.Get("strength.budget"))
	s.content.Add(container.NewHBox(label, s.budgets, widget.NewLabel(s.Words.Get("strength.budget.restarts"))))
}

func (s *strengthener) open() {
	cancel := modal.Button{Code: modal.Cancel.Code, Do: func() { s.Work.Say(model.Say("busy.cancelled")) }}
	s.modal = s.Show(s.title, 500, s.content, cancel, modal.Button{Code: "strength.keep"})
	s.modal.OnClosed = s.searching.Cancel
	s.modal.Confirm().OnTapped = s.stop // the dialog stays while what was found is checked
	s.start()
}

func (s *strengthener) stop() {
	close(s.enough)
	s.modal.Confirm().Disable()
	if s.budgets != nil {
		s.budgets.Disable()
	}
	s.bar.Refresh()
}

func (s *strengthener) start() {
	s.enough = make(chan struct{})
	search := s.search
	search.Enough = s.enough
	s.bar.TextFormatter = s.progressText
	s.bar.SetValue(0)
	job.Try(s.Jobs, &s.searching, func(ctx context.Context) (task.Strengthened, error) {
		progress := job.Share(ctx, s.Jobs, s.advance)
		if s.timeLeft == "" {
			search.Progress = progress
		} else {
			stop := task.Countdown(search.Budget, progress)
			defer stop()
		}
		return s.work(ctx, search)
	}, s.finish)
}

func (s *strengthener) advance(share float64) {
	switch {
	case s.origin != s.Work.Strength.Origin():
		s.finish(task.Strengthened{}, workspace.ErrOutdated)
	case share != s.bar.Value:
		s.bar.SetValue(share)
	}
}

func (s *strengthener) progressText() string {
	left := int(s.search.Budget.Seconds() * (1 - s.bar.Value))
	switch {
	case s.modal.Confirm().Disabled(), left == 0:
		return s.Words.Get("strength.finishing")
	case s.timeLeft == "":
		return s.Words.Get("search.working")
	}
	return s.Words.Get(s.timeLeft, model.Text(fmt.Sprintf("%d:%02d", left/60, left%60)))
}

func (s *strengthener) finish(result task.Strengthened, err error) {
	s.modal.Close()
	if err != nil {
		s.Fail("cases.notadded", err)
		return
	}
	s.done(result)
}
