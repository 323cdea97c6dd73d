package search

import (
	"math/rand/v2"
	"slices"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/model/format"
	"rockpool/solver"
)

// mutator makes edits that keep a board's size and unique tiles, and can take the last one back.
type mutator struct {
	model.Size
	sketch  model.Sketch
	board   model.Board // the sketch's Peek, which changes with it
	wide    bool
	rng     *rand.Rand
	locked  model.Rect
	tiles   []model.Symbol
	pieces  []model.Symbol // the unique tiles' symbols, as this board has them
	changed []change
	pending []model.Symbol // a block's, before they are painted

	spec   *format.Spec
	ranges bool        // some tile is a range
	values bool        // they may change
	before model.Board // for its values
}

func newMutator(spec *format.Spec, rng *rand.Rand, b model.Board, locked model.Rect) *mutator {
	m := &mutator{Size: b.Size, sketch: b.Sketch(), rng: rng, locked: locked, tiles: spec.CommonSymbols()}
	m.board = m.sketch.Peek()
	m.wide = b.Wide()
	m.spec = spec
	m.ranges = slices.ContainsFunc(spec.Tiles, func(t format.Tile) bool { return t.Last > t.Symbol })
	for _, symbol := range spec.UniqueSymbols() {
		if at, found := edit.Locate(spec, b, symbol); found {
			m.pieces = append(m.pieces, b.At(at))
		}
	}
	return m
}

type change struct {
	at  int
	was model.Symbol
}

// get and set go straight to a narrow board's bytes, as a step on a small board is little else.
func (m *mutator) get(at int) model.Symbol {
	if m.wide {
		return m.board.Get(at)
	}
	return model.Symbol(m.sketch.Symbols[at])
}

func (m *mutator) set(at int, symbol model.Symbol) {
	if m.wide {
		m.sketch.Set(at, symbol)
	} else {
		m.sketch.Symbols[at] = byte(symbol)
	}
}

func (m *mutator) replace(at int, was, symbol model.Symbol) {
	m.changed = append(m.changed, change{at: at, was: was})
	m.set(at, symbol)
}

func (m *mutator) undo() {
	for _, c := range slices.Backward(m.changed) {
		m.set(c.at, c.was)
	}
	if m.values {
		m.board = m.before
	}
}

func (m *mutator) anywhere() model.Cell { return m.Cell(m.rng.IntN(m.Area())) }

func (m *mutator) near(c model.Cell) model.Cell {
	return m.Clamp(c.Plus(model.Cell{Row: m.rng.IntN(3) - 1, Col: m.rng.IntN(3) - 1}))
}

func (m *mutator) swap(a, b model.Cell) {
	x := m.get(m.Index(a))
	y := m.get(m.Index(b))
	if x != y && !m.locked.Contains(a) && !m.locked.Contains(b) {
		m.replace(m.Index(a), x, y)
		m.replace(m.Index(b), y, x)
	}
}

// repaint mostly copies a tile from elsewhere, which keeps the board's character.
func (m *mutator) repaint(c model.Cell) {
	if len(m.tiles) == 0 {
		return
	}
	symbol := m.get(m.rng.IntN(m.Area()))
	if m.isPiece(symbol) || m.rng.IntN(3) == 0 {
		symbol = solver.Pick(m.rng, m.tiles...)
	}
	if m.ranges {
		symbol = m.shade(c, symbol)
	}
	m.paint(c, symbol)
}

// shade picks within a range: any of its symbols, or one close to a neighbour's.
func (m *mutator) shade(c model.Cell, symbol model.Symbol) model.Symbol {
	tile, _ := m.spec.Tile(symbol)
	neighbour := m.get(m.Index(m.near(c)))
	if !tile.Has(neighbour) || m.rng.IntN(4) == 0 {
		return solver.Pick(m.rng, symbol, solver.SymbolLike(m.spec, m.rng, symbol))
	}
	reach := solver.Pick(m.rng, 1, 1, 3, 1+int(tile.Last-tile.Symbol)/64)
	wanted := int(neighbour) + solver.Between(m.rng, -reach, reach)
	return model.Symbol(max(int(tile.Symbol), min(wanted, int(tile.Last))))
}

// begin forgets the last edit.
func (m *mutator) begin() {
	m.changed = m.changed[:0]
	m.before = m.board
}

// mutate makes a small edit, and reports whether it changed anything.
func (m *mutator) mutate() bool {
	m.begin()
	if m.values && m.rng.IntN(4) == 0 {
		return m.changeValues((*mutator).redrawEntry)
	}
	m.touch(m.anywhere())
	return len(m.changed) > 0
}

// kinds counts the kinds of edit: each move anywhere and at a landmark, and those of the values.
func (m *mutator) kinds() int {
	if m.values {
		return 2*len(cellMoves) + len(valueMoves)
	}
	return 2 * len(cellMoves)
}

// apply is mutate for one of the kinds.
func (m *mutator) apply(kind int) bool {
	m.begin()
	switch {
	case kind >= 2*len(cellMoves):
		return m.changeValues(valueMoves[kind-2*len(cellMoves)])
	case kind%2 == 0:
		cellMoves[kind/2](m, m.anywhere())
	default:
		cellMoves[kind/2](m, m.landmark())
	}
	return len(m.changed) > 0
}

// touch changes a cell, or a few that are mostly side by side.
func (m *mutator) touch(at model.Cell) {
	switch kind := m.rng.IntN(20); {
	case kind < 4, m.ranges && kind < 12:
		m.repaint(at)
	case kind < 9:
		m.swap(at, m.near(at))
	case kind < 12:
		m.swap(at, m.anywhere())
	case kind < 14 && len(m.pieces) > 0:
		piece := m.board.First(solver.Pick(m.rng, m.pieces...))
		m.swap(piece, solver.Pick(m.rng, at, m.near(piece)))
	default:
		m.swap(at, m.near(at))
		at = m.near(at)
		if kind%2 == 0 {
			m.repaint(at)
		} else {
			m.swap(at, m.near(at))
		}
	}
}
