package strength

import (
	"cmp"
	"slices"
	"time"

	"rockpool/model"
	"rockpool/solver"
	"rockpool/solver/generate"
)

// steer aims at the situation that has had least time for how few inputs it has.
func (l *lane) steer() {
	open := slices.DeleteFunc(slices.Clone(l.aims), func(g int) bool {
		return !l.goals[g].steer.exists() || !l.wants(l.now, g, largest)
	})
	if len(open) == 0 {
		l.take(l.drawn(solver.Pick(l.rng, medium, large)), false)
		return
	}
	l.rng.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	had := func(g int) time.Duration {
		const unsure = 4
		inputs := 4*l.now.held(g) + l.now.trivial[g]
		spent := l.devoted[g] + l.now.devoted[g] + time.Millisecond
		if l.isWanting(l.now, g) {
			return spent / unsure
		}
		return spent * time.Duration(1+inputs*inputs)
	}
	g := slices.MinFunc(open, func(a, b int) int { return cmp.Compare(had(a), had(b)) })
	before := l.used()
	l.take(l.aimedAt(g), false)
	l.now.devoted[g] += l.used() - before
}

func (l *lane) aimedAt(g int) candidate {
	steer := l.goals[g].steer
	size := l.sizeOf(solver.Pick(l.rng, tiny, readable, readable, medium))
	if steer.size != nil {
		size = steer.size(l.rng)
	}
	design := l.promising(size, steer)
	b := design.Draw(size)
	if steer.force != nil {
		b = steer.force(l.rng, b)
	}
	return candidate{input: l.Puzzle.Alone(l.mended(b)), design: design}
}

// promising picks a design for a size. For a dear one it rehearses some, and takes the longest answer.
func (l *lane) promising(size model.Size, steer steering) generate.Design {
	const rehearsals = 30
	design := generate.NewDesign(l.Puzzle, l.rng)
	stage := l.rehearsalSize()
	if size.Area() < 10*stage.Area() {
		return design
	}
	longest := model.Unscored
	for range rehearsals {
		tried := generate.NewDesign(l.Puzzle, l.rng)
		b := tried.Draw(l.Puzzle.Fit(model.Size{Rows: min(size.Rows, stage.Rows), Cols: min(size.Cols, stage.Cols)}))
		if steer.force != nil {
			b = steer.force(l.rng, b)
		}
		if p := l.run(candidate{input: l.Puzzle.Alone(l.mended(b))}); p != nil && p.Answer > longest {
			design = tried
			longest = p.Answer
		}
	}
	return design
}
