package strength

import (
	"cmp"
	"math/bits"
	"slices"

	"rockpool/model"
	"rockpool/solver"
)

// MostCases is the size of a set that Strengthen makes from nothing.
const MostCases = 50

// plan is a choice among the pool's inputs, beside the cases that the set has.
type plan struct {
	*searching
	have    map[model.Input]bool // chosen, in the set already, or not to be had
	chosen  []*Profile
	cases   []*Profile // of the set
	full    int        // how many cases make up a set
	earlier int        // how many it has, with those that have no answer

	counts   [][classes]int // by goal, the chosen inputs that meet it
	before   []int          // by goal, the cases of the set that meet it
	readable []int          // by goal, those of both kinds that can be solved by eye
	holding  map[record]int
	alike    map[model.Answer]int
	trivials int
}

// worth is what an input would add to a plan. What is needed comes before all that is only good.
type worth struct{ needed, good int }

func (w worth) compare(other worth) int {
	return cmp.Or(cmp.Compare(w.needed, other.needed), cmp.Compare(w.good, other.good))
}

func (pl *plan) count(g int) int {
	count := pl.before[g]
	for _, inClass := range pl.counts[g] {
		count += inClass
	}
	return count
}

// holds reports whether a mark is as good as its record, or nearly.
func (pl *plan) holds(m mark) bool { return m.value >= pl.values[m.record]-pl.values[m.record]/20 }

// worthOfGoal is what meeting a goal would add for an input. A mutant stands for wrong programs
// that are only like it, so each further catch is worth something, and more in another class.
func (pl *plan) worthOfGoal(g int, p *Profile) (w worth) {
	const hardEnough, rareEnough = 64, 1023
	goal := &pl.goals[g]
	count := pl.count(g)
	if count < goal.Wanted() {
		w.needed = (4 + min(pl.hardness(g), hardEnough)) / (1 + count)
	}
	switch {
	case goal.Kind == Mistake && pl.readable[g] == 0 && pl.before[g] < goal.Wanted() && isReadable(p.Input):
		w.needed += 4
	case goal.Kind == Program:
		w.good = major >> min(count, 8)
	case goal.Kind == Mutant && (p.class < large || !pl.rehearses()):
		rarity := bits.Len(uint(min(pl.hardness(g), rareEnough)))
		w.good = 2 * rarity * rarity / ((count + 1) * (count + 2))
		if pl.counts[g][p.class] == 0 {
			w.good += rarity * rarity / 6
		}
	}
	return w
}

func (pl *plan) worthOfRecords(p *Profile) (w worth) {
	for _, m := range p.marks {
		if pl.holding[m.record] > 0 || !pl.holds(m) {
			continue
		}
		if pl.weight(m.record) >= major {
			w.needed += pl.weight(m.record)
		}
		w.good += pl.weight(m.record)
	}
	return w
}

func (pl *plan) worthOf(p *Profile) worth {
	const alikeHalf = 4 // so many equal answers halve the worth of one more
	w := pl.worthOfRecords(p)
	for _, g := range pl.aims {
		if pl.known.meets(pl.goals, p, g) {
			part := pl.worthOfGoal(g, p)
			w.needed += part.needed
			w.good += part.good
		}
	}
	if solver.Trivial(p.Answer) {
		w.needed = (w.needed + 2) / 3
	}
	w.good = w.good * alikeHalf / (alikeHalf + pl.alike[p.printed])
	return w
}

// tally counts an input in, or out.
func (pl *plan) tally(p *Profile, by int) {
	for g := range pl.goals {
		if !pl.known.meets(pl.goals, p, g) {
			continue
		}
		pl.counts[g][p.class] += by
		if isReadable(p.Input) {
			pl.readable[g] += by
		}
	}
	for _, m := range p.marks {
		if pl.holds(m) {
			pl.holding[m.record] += by
		}
	}
	pl.alike[p.printed] += by
	if solver.Trivial(p.Answer) {
		pl.trivials += by
	}
}

// recount starts the tallies afresh, as the pool and the rows of the chosen have changed.
func (pl *plan) recount() {
	pl.counts = make([][classes]int, len(pl.goals))
	pl.before = make([]int, len(pl.goals))
	pl.readable = make([]int, len(pl.goals))
	pl.holding = map[record]int{}
	pl.alike = map[model.Answer]int{}
	pl.trivials = 0
	for _, p := range pl.cases {
		for g := range pl.goals {
			if pl.known.meets(pl.goals, p, g) {
				pl.before[g]++
			}
		}
		for _, m := range p.marks {
			if 2*m.value >= pl.values[m.record] { // a little more is no reason for another case
				pl.holding[m.record]++
			}
		}
	}
	for _, p := range pl.chosen {
		pl.tally(p, 1)
	}
}

func (pl *plan) choose(p *Profile) {
	pl.chosen = append(pl.chosen, p)
	pl.have[p.Input] = true
	pl.tally(p, 1)
}

func (pl *plan) drop(p *Profile) {
	pl.chosen = slices.DeleteFunc(pl.chosen, func(other *Profile) bool { return other == p })
	delete(pl.have, p.Input)
	pl.tally(p, -1)
}

// loss is what the plan would lose without one of its inputs.
func (pl *plan) loss(p *Profile) worth {
	pl.tally(p, -1)
	defer pl.tally(p, 1)
	return pl.worthOf(p)
}

// room is how many cases may be added: as many as make up a full set, unless it is half full already.
func (pl *plan) room() int {
	if pl.earlier > pl.full/2 || pl.full < MostCases {
		return MostCases
	}
	return pl.full - pl.earlier
}

// leading gives some of the inputs that would add most, the best first.
func (pl *plan) leading(members []*Profile, count int, worthOf func(*Profile) worth) []*Profile {
	worths := map[*Profile]worth{}
	var leaders []*Profile
	for _, p := range members {
		worths[p] = worthOf(p)
		if worths[p] != (worth{}) && !pl.have[p.Input] {
			leaders = append(leaders, p)
		}
	}
	slices.SortStableFunc(leaders, func(a, b *Profile) int {
		return cmp.Or(worths[b].compare(worths[a]), a.Input.Area()-b.Input.Area())
	})
	return leaders[:min(count, len(leaders))]
}

// isGap reports whether a goal is possible, and the set would still miss it.
func (pl *plan) isGap(g int) bool {
	return pl.goals[g].Kind != Program && pl.known[g] > notAtAll && pl.count(g) == 0
}
