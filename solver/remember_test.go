package solver_test

import (
	"testing"

	"rockpool/model"
	"rockpool/solver"
)

func TestRememberedSeesASketchChange(t *testing.T) {
	rocks := solver.Remembered(func(b model.Board) int { return b.Count('X') })
	sketch := model.BoardOf("....").Sketch()
	for i := range sketch.Area() {
		sketch.Set(i, 'X')
		if first, again := rocks(sketch.Peek()), rocks(sketch.Peek()); first != i+1 || again != first {
			t.Fatalf("%v: counted %d and then %d", sketch.Peek(), first, again)
		}
	}
}
