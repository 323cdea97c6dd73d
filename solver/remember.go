package solver

import (
	"sync"

	"rockpool/model"
)

// Remembered makes work free when it is asked about one board many times in a row, as each
// goal of a report does. It goes by content, so the board may be a sketch. Work gets a
// board that it may keep, and what it returns must never be changed.
func Remembered[T any](work func(model.Board) T) func(model.Board) T {
	type memory struct {
		board model.Board
		value T
	}
	// A pool gives each processor a memory of its own.
	memories := sync.Pool{New: func() any { return new(memory) }}
	return func(b model.Board) T {
		m := memories.Get().(*memory)
		defer memories.Put(m)
		if m.board != b {
			kept := b.Sketch().Peek()
			*m = memory{board: kept, value: work(kept)}
		}
		return m.value
	}
}
