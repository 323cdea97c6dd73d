package strength_test

import (
	"testing"

	"rockpool/model"
	"rockpool/solver"
	"rockpool/solver/strength"
)

// BenchmarkMeasure profiles largest boards of every family, without mutants.
func BenchmarkMeasure(b *testing.B) {
	const cases = 2000
	for _, p := range puzzles {
		rng := solver.NewRand(1, 0)
		boards := make([]model.Board, cases)
		for i := range boards {
			boards[i] = p.Draw(p.RandomFamily(rng), rng, p.Largest(), nil)
		}
		b.Run(p.ID, func(b *testing.B) {
			for b.Loop() {
				strength.Measure(b.Context(), strength.Study{Puzzle: p}, setOf(p, boards...), nil, nil)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*cases), "µs/case")
		})
	}
}
