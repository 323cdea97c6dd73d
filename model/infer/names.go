package infer

import (
	"slices"
	"strconv"

	"rockpool/model/format"
)

// namer hands out names that are not taken yet.
type namer []string

func (n *namer) free(wishes ...string) string {
	for round := 1; ; round++ {
		for _, name := range wishes {
			if round > 1 {
				name += strconv.Itoa(round)
			}
			if !slices.Contains(*n, name) {
				*n = append(*n, name)
				return name
			}
		}
	}
}

// nameSlots names each value for its job, after the first ones, which are given. Single numbers get capitals, but
// for a marker's.
func (l layout) nameSlots(given []string, markers []marker) []string {
	names := make([]string, l.slots())
	copy(names, given)
	taken := namer(slices.Clone(given))
	name := func(slot int, wishes ...string) {
		if slot != noSlot && names[slot] == "" {
			names[slot] = taken.free(wishes...)
		}
	}
	grid := l.grid()
	if grid.count.slot == grid.cols.slot {
		name(grid.count.slot, "N")
	}
	name(grid.count.slot, "R")
	name(grid.cols.slot, "C")
	for _, m := range markers {
		name(m.row, "r")
		name(m.col, "c")
	}
	for _, p := range l {
		for _, c := range p.counts() {
			if p.kind == format.Repeat {
				name(c.slot, "T")
			}
			name(c.slot, "K", "M", "Q")
		}
	}
	for _, p := range l {
		for slot := p.first; slot < p.first+p.size; slot++ {
			if p.kind == format.Numbers {
				name(slot, "K", "A", "B", "D", "E", "F")
			}
			name(slot, "a", "b", "d", "e", "f")
		}
	}
	return names
}
