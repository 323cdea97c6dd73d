package terrain

import (
	"sync"

	"rockpool/model"
	"rockpool/solver"
)

// Order says all that a layout depends on.
type Order struct {
	Course  Course
	Framed  bool
	Size    model.Size
	Variant uint64
	Effort  int
}

func (o Order) lay() Layout {
	return o.Course.lay(solver.NewRand(o.Variant, 0), o.Size, o.Framed, o.Effort)
}

// Layouts keeps the latest, as a long corridor takes far longer to find than to try.
type Layouts struct {
	mu    sync.Mutex
	made  map[Order]func() Layout
	cells int
}

// Get lays a course, or returns one that it has kept. It is safe to call from several goroutines.
func (l *Layouts) Get(order Order) Layout {
	const variants, mostCells = 4, 8 << 20
	if !order.Course.searched() {
		return order.lay()
	}
	order.Variant %= variants
	l.mu.Lock()
	if l.made[order] == nil {
		l.cells += max(order.Size.Area(), 1000) // a small one costs more than its cells
		if l.made == nil || l.cells > mostCells {
			l.made = map[Order]func() Layout{}
			l.cells = order.Size.Area()
		}
		l.made[order] = sync.OnceValue(order.lay)
	}
	lay := l.made[order]
	l.mu.Unlock()
	return lay()
}
