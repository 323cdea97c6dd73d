package search

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"

	"rockpool/model"
	"rockpool/model/format"
)

// entrant is a board that has been scored.
type entrant struct {
	board model.Board
	worth int
	seed  uint64 // from which it was built
	niche niche
}

// niche is a board's two commonest symbols, and the order of magnitude of the rest. A fresh board
// competes only with its like, as a bare corridor may outgrow a crowded board that starts better.
type niche struct {
	first, second model.Symbol
	rest          int
}

func nicheOf(spec *format.Spec, b model.Board) (n niche) {
	var most, next int
	for _, symbol := range spec.CommonSymbols() {
		switch count := b.Count(symbol); {
		case count > most:
			n = niche{first: symbol, second: n.first}
			most, next = count, most
		case count > next:
			n.second = symbol
			next = count
		}
	}
	n.rest = bits.Len(uint(8 * (b.Area() - most - next) / b.Area()))
	return n
}

// heats is how many walks, each longer than the last, an entrant gets if it keeps winning.
const heats = 3

// field holds the entrants that wait for each heat, best first. The workers share it.
type field struct {
	mu      sync.Mutex
	waiting [heats][]entrant
	fresh   []entrant // the best that were built, of whatever niche, and one of each worth
}

// enter puts an entrant in line for a heat. Before the first it replaces a lesser one of its niche.
func (f *field) enter(heat int, e entrant) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if heat == 0 && !slices.ContainsFunc(f.fresh, func(other entrant) bool { return other.worth == e.worth }) {
		f.fresh = lineUp(f.fresh, entrant{worth: e.worth, seed: e.seed})
	}
	line := f.waiting[heat]
	rival := slices.IndexFunc(line, func(other entrant) bool { return other.niche == e.niche })
	if heat == 0 && rival >= 0 {
		if line[rival].worth > e.worth {
			return
		}
		line = slices.Delete(line, rival, rival+1)
	}
	f.waiting[heat] = lineUp(line, e)
}

func lineUp(line []entrant, e entrant) []entrant {
	const most, mostBytes = 32, 16 << 20
	longest := max(2, min(most, mostBytes/max(1, len(e.board.Symbols()))))
	place, _ := slices.BinarySearchFunc(line, e, func(a, b entrant) int { return cmp.Compare(b.worth, a.worth) })
	line = slices.Insert(line, place, e)
	return line[:min(len(line), longest)]
}

// promising lists the seeds of fresh boards, by turns the best of all and the best of each niche.
func (f *field) promising() (seeds []uint64) {
	for i := range max(len(f.fresh), len(f.waiting[0])) {
		for _, line := range [][]entrant{f.fresh, f.waiting[0]} {
			if i < len(line) && !slices.Contains(seeds, line[i].seed) {
				seeds = append(seeds, line[i].seed)
			}
		}
	}
	return seeds
}

// call returns who runs a heat next: the best in line or, for the first heat, any with a leaning to the better.
func (f *field) call(rng *rand.Rand, heat int) (e entrant, found bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	line := f.waiting[heat]
	switch {
	case len(line) == 0:
		return e, false
	case heat == 0:
		return line[rng.IntN(1+rng.IntN(len(line)))], true
	}
	f.waiting[heat] = line[1:]
	return line[0], true
}
