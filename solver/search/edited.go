package search

import (
	"math/rand/v2"

	"rockpool/model"
	"rockpool/model/format"
)

// Edited returns a board of the same size after some random edits. It may break a rule.
func Edited(spec *format.Spec, rng *rand.Rand, b model.Board, edits int) model.Board {
	m := newMutator(spec, rng, b, model.Rect{})
	m.values = len(spec.Fields) > 0
	for tries := 0; edits > 0 && tries < 20+4*edits; tries++ {
		if m.mutate() {
			edits--
			tries = 0
		}
	}
	return m.board
}
