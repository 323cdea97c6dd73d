package search

import (
	"math/rand/v2"

	"rockpool/model"
	"rockpool/model/format"
	"rockpool/solver"
)

// Edited returns a board of the same size after some random edits, half of them of a cell or
// two and the others of any kind: lines, blocks, roles or lists. It may break a rule.
func Edited(spec *format.Spec, rng *rand.Rand, b model.Board, edits int) model.Board {
	m := newMutator(spec, rng, b, model.Rect{})
	m.values = len(spec.Fields) > 0
	for tries := 0; edits > 0 && tries < 20+4*edits; tries++ {
		if m.apply(solver.Pick(rng, 0, rng.IntN(m.kinds()))) {
			edits--
			tries = 0
		}
	}
	return m.board
}
