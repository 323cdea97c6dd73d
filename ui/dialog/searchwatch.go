package dialog

import (
	"context"
	"time"

	"fyne.io/fyne/v2/container"

	"rockpool/model"
	"rockpool/ui/kit"
	"rockpool/ui/modal"
	"rockpool/ui/task"
	"rockpool/ui/workspace/job"
)

// searchWork returns the best input, and reports each better one on the way, once its answer is known.
type searchWork func(ctx context.Context, onBest func(model.Input)) (model.Input, error)

// watchSearch shows one page of the best input so far while work runs. That input goes to take when the
// work ends or the user has seen enough.
func watchSearch(e Env, title string, budget time.Duration, page int, work searchWork, take func(model.Input)) {
	before := e.Work.Current()
	view := newPreview(400)
	bar := kit.NewProgress()
	var best model.Input
	show := func(in model.Input) {
		best = in
		answer := before.Puzzle.Answers.Peek(in).Answer
		view.show(before.Puzzle, in, page, e.Words.Get("search.best", in.Boards()[page].Size, answer))
	}
	use := func() {
		if best != (model.Input{}) && e.Work.Case().ID == before.Case.ID && e.Work.Current().Page == before.Page {
			take(best)
		}
	}
	var searching job.Slot
	content := container.NewBorder(nil, bar.Container, nil, nil, view.content)
	m := e.Show(title, 460, content, modal.Cancel, modal.Button{Code: "search.use", Do: use})
	m.OnClosed = searching.Cancel
	job.Try(e.Jobs, &searching, func(ctx context.Context) (model.Input, error) {
		stop := task.Countdown(budget, job.Share(ctx, e.Jobs, e.timeLeft(bar, budget)))
		defer stop()
		return work(ctx, job.Newest(ctx, e.Jobs, show))
	}, func(found model.Input, err error) {
		m.Close()
		if err != nil {
			e.Fail("search.failed", err)
			return
		}
		best = found
		use()
	})
}
