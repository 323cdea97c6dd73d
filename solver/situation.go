package solver

import (
	"rockpool/model"
	"rockpool/model/format"
)

// Situation is something that a good set exercises.
type Situation struct {
	Name  model.Message
	Holds func(b model.Board, answer model.Score) bool
}

// Misleading is the situation of a board that a wrong solver gets wrong.
func Misleading(name model.Message, wrong func(b model.Board, withRoute bool) Outcome) Situation {
	return Situation{Name: name, Holds: func(b model.Board, answer model.Score) bool {
		return wrong(b, false).Wrong(answer)
	}}
}

// Decides is the situation in which a rule decides the answer in a zone: a solver
// that breaks the rule there, and only there, goes wrong.
func Decides(rule string, zone Zone, goesWrong func(b model.Board, answer model.Score) bool) Situation {
	return Situation{Name: model.Say("situation.rule", model.Say(rule), model.Say(zone.ID)), Holds: goesWrong}
}

// Zone is a place or direction in which a rule may come into play.
type Zone struct {
	ID string // catalogue code
	// Has reports whether a move or choice, from one cell to another, is in the zone.
	Has func(size model.Size, from, to model.Cell) bool
}

// Zones lists the directions, the edges, the corners, and small and large coordinates.
func Zones(spec *format.Spec) []Zone {
	const smallCoordinate = 3
	largest := spec.Largest()
	return []Zone{
		heading("zone.up", model.Cell{Row: -1}),
		heading("zone.left", model.Cell{Col: -1}),
		heading("zone.right", model.Cell{Col: 1}),
		heading("zone.down", model.Cell{Row: 1}),
		place("zone.firstrow", func(c model.Cell) bool { return c.Row == 0 }),
		place("zone.firstcolumn", func(c model.Cell) bool { return c.Col == 0 }),
		place("zone.lastrow", func(c model.Cell) bool { return c.Row == largest.Rows-1 }),
		place("zone.lastcolumn", func(c model.Cell) bool { return c.Col == largest.Cols-1 }),
		{ID: "zone.corner", Has: endsInCorner},
		place("zone.small", func(c model.Cell) bool {
			return min(c.Row, c.Col) > 0 && max(c.Row, c.Col) <= smallCoordinate
		}),
		place("zone.large", func(c model.Cell) bool {
			return c.Row >= largest.Rows*4/5 && c.Col >= largest.Cols*4/5
		}),
	}
}

// heading is the zone of moves that go at least half their way in the direction of step.
func heading(id string, step model.Cell) Zone {
	return Zone{ID: id, Has: func(_ model.Size, from, to model.Cell) bool {
		move := to.Minus(from)
		return 2*(move.Row*step.Row+move.Col*step.Col) >= from.Distance(to)
	}}
}

// place is the zone of moves that end in certain cells.
func place(id string, has func(model.Cell) bool) Zone {
	return Zone{ID: id, Has: func(_ model.Size, _, to model.Cell) bool { return has(to) }}
}

func endsInCorner(size model.Size, _, to model.Cell) bool {
	return min(size.Rows, size.Cols) > 1 && to.Row%(size.Rows-1) == 0 && to.Col%(size.Cols-1) == 0
}
