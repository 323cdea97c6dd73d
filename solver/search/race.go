package search

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"rockpool/model"
	"rockpool/solver"
)

// merit says how good a score is; higher is better.
type merit func(model.Score) int

// of makes an objective of a puzzle's scorer.
func (m merit) of(scorer func(model.Board) model.Score) Objective {
	return func(b model.Board) int { return m.worth(scorer(b)) }
}

func (m merit) worth(score model.Score) int {
	if score == model.Unscored {
		return Worthless
	}
	return m(score)
}

// leaderboard is the best board so far, shared by the workers.
type leaderboard struct {
	Request
	merit     merit
	confirm   func(model.Board) model.Score
	objective Objective
	enough    int
	finish    context.CancelFunc

	field  field
	hinted atomic.Int64 // how many hints have been taken

	mu    sync.Mutex
	best  model.Board
	worth int
}

// offer takes a board that is at least as good as the best. Taking an equal one lets the search drift.
func (l *leaderboard) offer(b model.Board) {
	score := l.confirm(b)
	worth := l.merit.worth(score)
	if l.examiner.hopeless() {
		l.finish()
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if worth == Worthless || worth < l.worth {
		return
	}
	if worth > l.worth && l.OnBest != nil {
		l.OnBest(b, score)
	}
	l.best = b
	l.worth = worth
	if worth >= l.enough {
		l.finish()
	}
}

func (l *leaderboard) leader() model.Board {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.best
}

// standing is the leader's worth.
func (l *leaderboard) standing() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.worth
}

// worker offers boards until the context is done.
type worker func(ctx context.Context, shared *leaderboard, rng *rand.Rand)

// race runs a worker on every core, until the budget is spent or a board is worth enough.
// If no board gets a score, the best is From.
func (r Request) race(ctx context.Context, m merit, enough int, work worker) *leaderboard {
	confirm := r.confirmer(ctx) // which may outlast the budget, or the last walks would be lost
	ctx, finish := context.WithTimeout(ctx, r.Budget)
	defer finish()
	shared := &leaderboard{
		Request:   r,
		merit:     m,
		confirm:   confirm,
		objective: m.of(r.scorer(ctx)),
		enough:    enough,
		finish:    finish,
		best:      r.From,
		worth:     Worthless,
	}
	shared.offer(r.From)
	model.InParallel(runtime.GOMAXPROCS(0), func(core int) { work(ctx, shared, solver.NewRand(r.Seed, core)) })
	return shared
}
