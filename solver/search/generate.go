package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"rockpool/model"
	"rockpool/model/format"
	"rockpool/solver"
)

// Order asks for generated boards. The same order gives the same boards on every system.
type Order struct {
	Puzzle    *solver.Puzzle
	Family    solver.Family
	Size      model.Size // zero for the family's own choice
	Densities solver.Densities
	Answers   Range
	Seed      uint64
	Count     int
	Avoid     []model.Input // inputs that the set has already
	// Patience is how long one board may take a puzzle with no engine; zero is DefaultPatience.
	// When it runs out the order fails, so that time never decides which boards come.
	Patience time.Duration
}

// DefaultPatience leaves time to build the reference, and for some thousands of its runs.
const DefaultPatience = 20 * time.Second

// Generate returns valid inputs that have answers, all different, or says how many it could find.
// Progress may be nil.
func Generate(ctx context.Context, o Order, progress func(done, total int)) ([]model.Input, error) {
	const mostRepeats = 2000
	mostMisses := 4
	if o.Family.Program { // each is one run, and no search
		mostMisses = 500
	}
	o.Patience = cmp.Or(o.Patience, DefaultPatience+4*o.Puzzle.TimeLimit)
	o.Puzzle, o.Answers, _ = loosened(o.Puzzle, o.Answers)
	d := drawing{Order: o, examiner: &examiner{puzzle: o.Puzzle, wanted: o.Answers}}
	seen := map[model.Input]bool{}
	for _, in := range o.Avoid {
		seen[in] = true
	}
	var inputs []model.Input
	var repeats, misses int // since the last new board
	found := time.Now()
	for stream := 0; len(inputs) < o.Count; {
		batch, err := d.batch(ctx, stream, min(o.Count-len(inputs), 2+len(inputs), 256))
		if err != nil {
			return nil, err
		}
		stream += len(batch)
		for _, in := range batch {
			switch {
			case in.Area() == 0:
				misses++
			case seen[in]:
				repeats++
			default:
				seen[in] = true
				inputs = append(inputs, in)
				repeats = 0
				misses = 0
				found = time.Now()
			}
			late := o.Puzzle.Engine == nil && time.Since(found) > o.Patience
			if misses >= mostMisses || d.examiner.hopeless() || late && misses > repeats {
				return inputs, cmp.Or(d.examiner.excuse(), error(model.Say("generate.answer")))
			}
			if repeats >= mostRepeats || late && repeats > 0 {
				return inputs, model.Nums("generate.distinct", len(inputs), o.Count)
			}
		}
		if progress != nil {
			progress(len(inputs), o.Count)
		}
	}
	return inputs, nil
}

// batch makes the inputs of some streams on all cores. The first error stops them all.
func (d drawing) batch(ctx context.Context, first, count int) ([]model.Input, error) {
	inputs := make([]model.Input, count)
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	giveUp := func() {
		stop(cmp.Or(d.examiner.excuse(), error(model.Nums("generate.time", int(d.Patience.Seconds()+0.5)))))
	}
	model.InParallel(count, func(i int) {
		if running.Err() != nil {
			return
		}
		if d.Puzzle.Engine == nil {
			defer time.AfterFunc(d.Patience, giveUp).Stop()
		}
		var err error
		inputs[i], err = d.one(running, first+i)
		if err != nil {
			stop(err)
		}
	})
	return inputs, cmp.Or(ctx.Err(), context.Cause(running))
}

// ThinSize has one side within two cells of its least.
func ThinSize(spec *format.Spec, rng *rand.Rand) model.Size {
	least, most := solver.Sides(spec)
	extra := solver.Pick(rng, 0, 0, 1, 2)
	long := solver.Pick(rng, spec.MaxSide, solver.Between(rng, spec.MinSide, spec.MaxSide))
	wide := model.Size{Rows: least.Rows + extra, Cols: min(long, most.Cols)}
	tall := model.Size{Rows: min(long, most.Rows), Cols: least.Cols + extra}
	return spec.Fit(solver.Pick(rng, wide, tall))
}

// Varied draws a board from any family, with sides of at most most.
func Varied(p *solver.Puzzle, rng *rand.Rand, most int) model.Board {
	return p.Draw(p.RandomFamily(rng), rng, p.RandomSize(rng, most), nil)
}
