package escape

import (
	"slices"
	"sync"

	"rockpool/model"
	"rockpool/solver"
)

var zones = solver.Zones(spec)

// zoneSet has a bit for each of the zones.
type zoneSet uint16

// brokenRules each replace one test of a move, and either hinder the hedgehog or help it.
var brokenRules = []struct {
	id string
	rules
}{
	{"escape.rule.step", rules{mayEnter: nowhere, effect: hinders}},
	{"escape.rule.rock", rules{mayEnter: overRock}},
	{"escape.rule.spread", rules{waterEnters: nowhere, effect: dries}},
	{"escape.rule.dam", rules{waterEnters: throughRock, effect: hinders}},
	{"escape.rule.tie", rules{mayEnter: sameMinute, effect: dries}},
	{"escape.rule.margin", rules{mayEnter: minuteEarly, effect: hinders}},
}

// decisions has each rule decide the answer in each zone.
func decisions() (all []solver.Situation) {
	var misleading []func(model.Board) zoneSet
	for _, broken := range brokenRules {
		misleading = append(misleading, inEachZone(broken.rules))
	}
	for bit, zone := range zones {
		for i, broken := range brokenRules {
			// Water and hedgehog can meet in a corner only by its two ways in, which leaves no way out.
			if zone.ID == "zone.corner" && broken.id == "escape.rule.tie" {
				continue
			}
			all = append(all, solver.Decides(broken.id, zone, func(b model.Board, _ model.Score) bool {
				return misleading[i](b)>>bit&1 != 0
			}))
		}
	}
	return all
}

func nowhere(*simulation, int, int) bool        { return false }
func overRock(s *simulation, from, to int) bool { return s.floods[to] > s.arrives[from]+1 }

// inEachZone finds the zones in which following the rules there, and only there, gives a wrong answer.
func inEachZone(broken rules) func(model.Board) zoneSet {
	return solver.Remembered(func(b model.Board) zoneSet {
		if broken.isIdle(b) {
			return 0
		}
		r := zoneRaces.Get().(*zoneRace)
		defer zoneRaces.Put(r)
		return r.misleading(broken, b)
	})
}

// zonesInto returns the zones of the four moves that end in a cell.
func zonesInto(size model.Size, to model.Cell) (sets [4]zoneSet) {
	for way, step := range model.Steps {
		for i, zone := range zones {
			if zone.Has(size, to.Minus(step), to) {
				sets[way] |= 1 << i
			}
		}
	}
	return sets
}

var largestZoneMap = sync.OnceValue(func() (sets [][4]zoneSet) {
	for _, c := range (model.Rect{Size: spec.Largest()}).Cells() {
		sets = append(sets, zonesInto(spec.Largest(), c))
	}
	return sets
})

// zoneMap reuses a buffer for zonesInto of every cell. Only in its corners does a board differ from the largest.
func (s *simulation) zoneMap(buffer [][4]zoneSet) [][4]zoneSet {
	sets := slices.Grow(buffer[:0], len(s.cells))[:len(s.cells)]
	for row := range s.size.Rows {
		copy(sets[s.index(model.Cell{Row: row}):], largestZoneMap()[row*maxSide:][:s.size.Cols])
	}
	last := model.Rect{Size: s.size}.Last()
	for _, corner := range [...]model.Cell{{}, {Row: last.Row}, {Col: last.Col}, last} {
		sets[s.index(corner)] = zonesInto(s.size, corner)
	}
	return sets
}
