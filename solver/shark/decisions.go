package shark

import (
	"sync"

	"rockpool/model"
	"rockpool/solver"
)

// decisions has each rule decide the answer in each zone.
func decisions() (all []solver.Situation) {
	for _, zone := range solver.Zones(spec) {
		add := func(rule string, broken rules) { all = append(all, solver.Decides(rule, zone, broken.misledBy)) }
		in := areaOf(zone)
		add("shark.rule.eat", in.breaking(eatNothing))
		add("shark.rule.spare", in.breaking(eatEqual))
		add("shark.rule.equal", in.breaking(stopAtEqual))
		add("shark.rule.bigger", in.breaking(passAnything))
		// No fish can win as the topmost in the last row, nor as the leftmost in the last column.
		if zone.ID != "zone.lastrow" {
			add("shark.rule.top", rules{choose: chooseIn(zone, bottomFirst)})
		}
		if zone.ID != "zone.lastcolumn" {
			add("shark.rule.left", rules{choose: chooseIn(zone, rightFirst)})
		}
	}
	return all
}

func eatNothing(s *simulation) { s.edible = layer{} }

// area is a zone as the cells into which a step lies in it, by the side of the board and the way in.
type area [maxSide + 1]func() *[len(model.Steps)]layer

func areaOf(zone solver.Zone) *area {
	var a area
	for side := range a {
		size := model.Size{Rows: side, Cols: side}
		a[side] = sync.OnceValue(func() *[len(model.Steps)]layer {
			var ways [len(model.Steps)]layer
			for way, step := range model.Steps {
				ways[way] = layerOf(size, func(to model.Cell) bool { return zone.Has(size, to.Minus(step), to) })
			}
			return &ways
		})
	}
	return &a
}

// breaking has the shark see wrongly inside the area, and rightly elsewhere.
func (a *area) breaking(sees func(*simulation)) rules {
	mixed := func(right, wrong, where layer) layer { return right.without(where).or(wrong.and(where)) }
	look := func(s *simulation) {
		ways := a[s.board.Rows]()
		open, edible := s.open, s.edible
		sees(s)
		for way, where := range ways {
			s.sight.open[way] = mixed(open, s.open, where)
			s.sight.edible[way] = mixed(edible, s.edible, where)
		}
		s.open, s.edible = s.sight.open[0], s.sight.edible[0]
		s.sight.varies = s.sight.open != [4]layer{s.open, s.open, s.open, s.open} ||
			s.sight.edible != [4]layer{s.edible, s.edible, s.edible, s.edible}
	}
	return rules{sees: look}
}

// chooseIn breaks a tie by a broken rule when the right prey lies in a zone.
func chooseIn(zone solver.Zone, broken func(*simulation, *meal) uint) func(*simulation, *meal) uint {
	return func(s *simulation, m *meal) uint {
		right := m.candidates.first(m.colour)
		if zone.Has(s.board, cellOf(s.at), cellOf(right)) {
			return broken(s, m)
		}
		return right
	}
}
