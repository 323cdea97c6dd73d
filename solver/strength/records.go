package strength

import (
	"math"
	"strings"
	"unicode"

	"rockpool/model"
	"rockpool/model/format"
	"rockpool/solver"
	"rockpool/solver/generate"
)

// measure is something of which more is likely to break more programs.
type measure int

const (
	longestAnswer measure = iota
	mostWork
	livelyWork  // among the inputs whose answer is not trivial, so that a slip on the way shows
	longAndWide // answer times work, which is what a rescan at each step costs
	deepestCalls
	longestOutput
	answerKind // work, among the inputs with one kind of answer
	mostPasses // through one place in the reference
	noPass     // work, among the inputs that never pass one place
	slowedDown // the steps of a mutant that is right but slow, or the time of a rival
	ordinary   // the first scattered board with each of some answers, as holders of other records are extremes
	measures
)

// record names a contest among inputs. Each look has its own, as programs blow up on different shapes.
type record struct {
	class   class
	measure measure
	look    generate.Look
	answer  string // its kind
	index   int    // of a counter or a goal, or of the tile that fills a field
}

// mark is how an input does in one contest.
type mark struct {
	record
	value int64
}

// The weights at which a record's holder is chosen before all else, and at which even a full set needs it.
const (
	heavy = 60
	major = 150
)

var weights = [measures][classes]int{
	longestAnswer: {tiny: 30, readable: 50, medium: 50, large: 10, largest: 200},
	mostWork:      {readable: 5, medium: 10, largest: 200},
	livelyWork:    {readable: 30, medium: 50, largest: 120},
	longAndWide:   {largest: major},
	deepestCalls:  {largest: major},
	longestOutput: {largest: 60},
	answerKind:    {tiny: 25, readable: 25, medium: 5, largest: 30},
	mostPasses:    {medium: 1, largest: 10},
	noPass:        {tiny: 3, readable: 3, largest: 2},
	slowedDown:    {largest: 120},
	ordinary:      {tiny: 2, readable: 4, medium: 4},
}

var lookWeights = [measures][classes]int{
	longestAnswer: {readable: 4, medium: 8, largest: 30},
	mostWork:      {largest: 20},
}

func (s *searching) weight(r record) int {
	switch {
	case r.measure == slowedDown && !s.follows(r.index):
		return 0
	case r.look != "" && r.measure == longestAnswer && s.isCapped(r):
		return 0
	case r.look == generate.Field || r.look == generate.Slope || r.look == generate.Braid: // they have the most ways through
		return 3 * lookWeights[r.measure][r.class]
	case r.look != "":
		return lookWeights[r.measure][r.class]
	case r.measure == answerKind && solver.Trivial(model.Answer(r.answer).Score()): // a search then has to try it all
		return 3 * weights[r.measure][r.class]
	}
	return weights[r.measure][r.class]
}

// isCapped reports whether a look's answer is as high as any other's. Where a puzzle bounds its
// answers, all looks reach the bound, and one board that does is enough.
func (s *searching) isCapped(r record) bool {
	overall := s.values[record{class: r.class, measure: r.measure}]
	return s.values[r] >= overall-overall/20
}

// marksOf enters a profile for every record that it can hold.
func (s *searching) marksOf(p *Profile) (marks []mark) {
	enter := func(r record, value int64) {
		r.class = p.class
		if value > 0 {
			marks = append(marks, mark{record: r, value: value})
		}
	}
	look := record{look: p.design.Look}
	if look.look == generate.Field {
		look.index = s.groundOf(p.Input.First())
	}
	offBounds := isOffBounds(s.Puzzle.Spec, p.Input.First())
	for _, contest := range [...]record{{}, look} {
		contest.measure = longestAnswer
		if contest.look == "" || offBounds {
			enter(contest, int64(p.Answer))
		}
		contest.measure = mostWork
		enter(contest, p.work)
		if look.look == "" {
			break
		}
	}
	if !solver.Trivial(p.Answer) {
		enter(record{measure: livelyWork}, p.work)
	}
	const ordinaryOnes = 23
	if p.Answer > 0 && p.class <= medium && p.design.Look == generate.Scatter && offBounds {
		enter(record{measure: ordinary, index: int(p.Answer % ordinaryOnes)}, 1)
	}
	enter(record{measure: longAndWide}, int64(math.Sqrt(float64(max(0, p.Answer))*float64(p.work))))
	if lines := strings.Count(string(p.printed), "\n"); lines > 0 {
		enter(record{measure: longestOutput}, int64(len(p.printed)))
	}
	if kind := kindOf(p.printed, p.Answer); kind != "" {
		enter(record{measure: answerKind, answer: kind}, p.work+1)
	}
	for _, slowed := range p.slowed {
		if s.follows(slowed.goal) {
			enter(record{measure: slowedDown, index: slowed.goal}, slowed.length)
		}
	}
	if p.trace == nil {
		return marks
	}
	const recursive = 8
	if p.trace.Depth > recursive {
		enter(record{measure: deepestCalls}, int64(p.trace.Depth))
	}
	for counter, passes := range p.trace.Counts {
		if passes == 0 {
			enter(record{measure: noPass, index: counter}, p.work)
		} else {
			enter(record{measure: mostPasses, index: counter}, passes)
		}
	}
	return marks
}

// isOffBounds reports whether a board's numbers keep clear of their bounds. An answer is mostly longest where a
// reach or a budget is at one, which leaves a simpler puzzle, and one such board of each size is enough.
func isOffBounds(spec *format.Spec, b model.Board) bool {
	const widestMargin, sidePerMargin = 3, 5
	values := spec.ValuesOf(b)
	margin := int64(max(1, min(max(b.Rows, b.Cols)/sidePerMargin, widestMargin)))
	for field, f := range spec.Fields {
		if f.List || f.Letter || isCoordinate(spec, field) {
			continue
		}
		bounds := spec.BoundsAt(b.Size, values, field, 0)
		value := values[field][0]
		isWide := bounds.Max > bounds.Min+2*margin
		if isWide && (value < bounds.Min+margin || value == bounds.Max) {
			return false
		}
	}
	return true
}

// groundOf guesses from a few cells which tile fills a board.
func (s *searching) groundOf(b model.Board) (ground int) {
	const samples = 23
	counts := make([]int, len(s.Puzzle.Tiles))
	for i := range samples {
		symbol := b.Get((2*i + 1) * b.Area() / (2 * samples))
		for t := range counts {
			if s.Puzzle.Tiles[t].Has(symbol) {
				counts[t]++
			}
			if counts[t] > counts[ground] {
				ground = t
			}
		}
	}
	return ground
}

// kindOf names an answer that programs treat apart: a word, none at all, or one of the first few numbers.
func kindOf(printed model.Answer, score model.Score) string {
	const longestWord, few = 24, 2
	word, _, _ := strings.Cut(string(printed), "\n")
	switch {
	case printed == "":
		return printed.String()
	case len(word) <= longestWord && !strings.ContainsFunc(word, unicode.IsDigit):
		return word
	case word != string(printed) || strings.Contains(word, " "):
		return ""
	case score < model.Impossible:
		return "< -1"
	case solver.Trivial(score) || score <= few:
		return word
	}
	return ""
}
