package shark

import (
	"slices"

	"rockpool/model"
)

// trip is the way to one meal.
type trip struct {
	second     int // when it ends
	distance   int
	candidates []model.Cell
}

func (t trip) target() model.Cell { return t.candidates[0] }

// recording is a whole run: the meals, and the shark's cell at every second.
type recording struct {
	board     model.Board
	trips     []trip
	walk      []model.Cell
	finalSize int
}

func record(b model.Board) *recording {
	s := &recording{board: b, walk: []model.Cell{b.First(sharkSymbol)}}
	run(b, func(h hunt, m meal) {
		candidates := m.candidates.cells(m.colour)
		s.walk = append(s.walk, h.way(number(candidates[0]), m.distance)...)
		s.trips = append(s.trips, trip{second: len(s.walk) - 1, distance: m.distance, candidates: candidates})
	})
	s.finalSize, _ = sizeAfter(len(s.trips))
	return s
}

// sizeAfter returns the shark's size after some meals, and how many it has had at that size.
func sizeAfter(meals int) (size, eaten int) {
	for size = startSize; meals >= size; size++ {
		meals -= size
	}
	return size, meals
}

// way returns a shortest route to target, without its start. It searches back
// from the target with the engine's own step, then walks down those layers.
func (h *hunt) way(target uint, distance int) []model.Cell {
	layers := make([]layer, distance)
	layers[0].add(target)
	for i := 1; i < distance; i++ {
		colour := (target + uint(i)) & 1
		to := &layers[i][colour]
		*to = layers[i-1][colour^1].step(colour ^ 1)
		for word := range to {
			to[word] &= h.open[colour][word]
		}
	}
	way := make([]model.Cell, 0, distance)
	at := cellOf(h.at)
	for _, nearer := range slices.Backward(layers) {
		for next := range spec.Largest().Neighbours(at) {
			if nearer.has(number(next)) {
				at = next
				break
			}
		}
		way = append(way, at)
	}
	return way
}
