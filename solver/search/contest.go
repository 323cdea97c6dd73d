package search

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"rockpool/model"
	"rockpool/solver"
)

// A worker's tasks are the heats, and these.
const (
	polishing = heats + iota // of the leader
	building
	tasks
)

// shares are the parts of a worker's time that its tasks get, until one of them gains.
var shares = [tasks]time.Duration{3, 3, 3, polishing: 6, building: 5}

// contestant is the state of one worker.
type contestant struct {
	*leaderboard
	rng    *rand.Rand
	habits habits
	effort int
	spent  [tasks]time.Duration // each over its share
}

// compete builds fresh boards, gives the promising ones ever longer walks, and polishes the leader.
// It takes the task that is furthest behind its share, and one that gains gets some time back.
func compete(ctx context.Context, shared *leaderboard, rng *rand.Rand) {
	const openingDraws = 24
	c := &contestant{leaderboard: shared, rng: rng}
	began := time.Now()
	for ctx.Err() == nil && c.tryHint(ctx) && time.Since(began) < c.Budget/3 {
		continue
	}
	for i := 0; i < openingDraws && ctx.Err() == nil && time.Since(began) < c.Budget/3; i++ {
		c.draw(ctx)
	}
	for ctx.Err() == nil {
		task := slices.Index(c.spent[:], slices.Min(c.spent[:]))
		before := c.standing()
		started := time.Now()
		worth := c.do(ctx, task, time.Since(began))
		c.spent[task] += max(time.Since(started), time.Microsecond*100) / shares[task]
		if worth > before {
			c.spent[task] -= c.spent[task] / 4
		}
	}
}

// do returns the worth of the board that a task came to.
func (c *contestant) do(ctx context.Context, task int, elapsed time.Duration) int {
	// Each heat is four times as long as the last. Early walks are short, so that a good board shows soon.
	lasts := min(c.Budget/10, time.Millisecond+elapsed/4) >> (2 * (polishing - min(task, polishing)))
	switch task {
	case building:
		return c.draw(ctx)
	case polishing:
		return c.walk(ctx, c.leader(), lasts).worth
	}
	e, found := c.field.call(c.rng, task)
	if !found {
		return Worthless
	}
	e = c.walk(ctx, e.board, lasts)
	if task+1 < heats {
		c.field.enter(task+1, e)
	}
	return e.worth
}

func (c *contestant) draw(ctx context.Context) int {
	if c.Puzzle.Construct == nil {
		return Worthless
	}
	started := time.Now()
	seed := c.rng.Uint64()
	built := c.build(seed, c.effort)
	if time.Since(started) < c.Budget/60 {
		c.effort++
	}
	return c.admit(ctx, built, seed)
}

func (r Request) build(seed uint64, effort int) model.Board {
	return r.Puzzle.Construct(solver.NewRand(seed, 0), r.From.Size, effort)
}

// tryHint admits the next hint, and reports whether there was one.
func (c *contestant) tryHint(ctx context.Context) bool {
	next := int(c.hinted.Add(1)) - 1
	if next < len(c.hints) {
		c.admit(ctx, c.hints[next](c.rng), 0)
	}
	return next < len(c.hints)
}

func (c *contestant) admit(ctx context.Context, b model.Board, seed uint64) (worth int) {
	b, valid := c.withLocked(c.rng, b)
	if !valid || ctx.Err() != nil {
		return Worthless
	}
	worth = c.objective(b)
	if c.examiner.hopeless() {
		c.finish()
	}
	if worth > c.standing() {
		c.offer(b)
	}
	if worth != Worthless {
		c.field.enter(0, entrant{board: b, worth: worth, seed: seed, niche: nicheOf(c.Puzzle.Spec, b)})
	}
	return worth
}

// mostSteps ends a walk that the clock would not: on a tiny board, whose answers are all remembered.
func (c *contestant) mostSteps() int {
	if c.Puzzle.Engine != nil {
		return 1 << 20
	}
	return min(1<<15, 100*c.From.Input().Bytes())
}

// walk uses the puzzle's own refinement where it has one, and annealing otherwise
// or around locked cells, which a refinement may fail to work with.
func (c *contestant) walk(ctx context.Context, b model.Board, lasts time.Duration) entrant {
	worth := c.objective(b)
	// A refinement knows nothing of a subtask's rules, so there it only takes turns.
	refines := c.Puzzle.Refine != nil && (len(c.Puzzle.Added()) == 0 || c.rng.IntN(2) == 0)
	if !refines || !c.Locked.Empty() {
		scale := max(1, min(worth, math.MaxInt32)/150)
		b, worth = Annealing{
			Spec:      c.Puzzle.Spec,
			Objective: c.objective,
			Locked:    c.Locked,
			Values:    c.Values,
			Enough:    c.enough,
			Steps:     c.mostSteps(),
			Tolerance: c.rng.IntN(3) + c.rng.IntN(scale+1),
			Drifts:    c.Puzzle.Engine == nil,
			lasts:     lasts,
			habits:    &c.habits,
		}.from(ctx, c.rng, b, worth)
	}
	for began := time.Now(); refines && ctx.Err() == nil && time.Since(began) <= lasts; {
		refined, valid := c.withLocked(c.rng, c.Puzzle.Refine(c.rng, b, c.Locked))
		if !valid {
			continue
		}
		if refinedWorth := c.objective(refined); refinedWorth >= worth {
			b = refined
			worth = refinedWorth
		}
	}
	if worth >= c.standing() {
		c.offer(b)
	}
	return entrant{board: b, worth: worth}
}
