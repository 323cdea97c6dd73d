package strength

import (
	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/solver"
	"rockpool/solver/generate"
)

// tightened walls up a board's cells in random order, sparing each without which the answer would be
// trivial. What is left is a way on which every move and every rule is needed, and that winds as no shape does.
func (l *lane) tightened(c class) candidate {
	const slices = 8
	until := l.used() + slices*l.pace.slice()
	best := l.parent(c)
	if best == nil || l.rng.IntN(4) > 0 {
		best = l.run(l.drawn(c))
	}
	if best == nil || solver.Trivial(best.Answer) {
		return candidate{}
	}
	spec := l.Puzzle.Spec
	obstacle := generate.Obstacle(spec, l.rng)
	lowest := model.Score(1)
	rises := l.rng.IntN(2) == 0
	page := l.rng.IntN(edit.Pages(best.Input))
	design := best.design
	for _, index := range l.rng.Perm(edit.Page(best.Input, page).Area()) {
		b := edit.Page(best.Input, page)
		if was := b.Get(index); was == obstacle || spec.IsUnique(was) || !l.within(until) {
			continue
		}
		if rises {
			lowest = best.Answer
		}
		p := l.run(candidate{input: best.Input.With(page, b.With(obstacle, b.Cell(index)))})
		if p != nil && p.Answer >= lowest {
			best = p
		}
	}
	return candidate{input: best.Input, design: design}
}
