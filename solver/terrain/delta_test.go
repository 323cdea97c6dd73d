package terrain

import (
	"math/rand/v2"
	"slices"
	"testing"

	"rockpool/model"
)

var forest = Land{Open: '.', Wall: '#'}

func TestADeltasFrontIsItsWidest(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		size := model.Size{Rows: 1 + rng.IntN(14), Cols: 1 + rng.IntN(14)}
		s, source, front := forest.Delta(rng, size)
		order, distances := forest.Spread(s, source)
		fronts := make([][]model.Cell, size.Area())
		var widest []model.Cell
		for _, c := range order {
			distance := distances[size.Index(c)]
			fronts[distance] = append(fronts[distance], c)
			if len(fronts[distance]) >= len(widest) {
				widest = fronts[distance]
			}
		}
		if !slices.Equal(front, widest) {
			t.Fatalf("%v: got %v, want %v", s.Board(), front, widest)
		}
	}
}

// BenchmarkDelta draws the dearest board that a first report or Strengthen asks for.
func BenchmarkDelta(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		forest.Delta(rng, model.Size{Rows: 50, Cols: 50})
	}
}
