package strength

import (
	"slices"
	"time"

	"rockpool/model"
)

// standing is how the goals and records stand. Each lane of a search has a copy for one round.
type standing struct {
	holders  [][classes]int  // by goal, the kept inputs that meet it fully
	trivial  []int           // by goal, those that meet it only with a trivial answer
	tries    []int           // by goal
	runs     []int           // by mutant's goal, the tries that it might have failed
	devoted  []time.Duration // by goal, the time spent aiming at it or running its program
	slowness []int64         // by mutant's goal, the most times the reference's steps in which it was right
	values   map[record]int64
}

func newStanding(goals int) standing {
	return standing{
		holders:  make([][classes]int, goals),
		trivial:  make([]int, goals),
		tries:    make([]int, goals),
		runs:     make([]int, goals),
		devoted:  make([]time.Duration, goals),
		slowness: make([]int64, goals),
		values:   map[record]int64{},
	}
}

func (s standing) held(g int) (holders int) {
	for _, count := range s.holders[g] {
		holders += count
	}
	return holders
}

// pool is the inputs that a search has kept: some for each goal, and the best for each record.
type pool struct {
	standing
	keepers []*Profile           // those that were kept for a goal
	kept    map[model.Input]bool // of the keepers
	best    map[record]*Profile
	records []record // in the order in which they were first set, as a map has none
}

// members lists every kept input once.
func (p *pool) members() []*Profile {
	members := slices.Clone(p.keepers)
	listed := map[*Profile]bool{}
	for _, keeper := range members {
		listed[keeper] = true
	}
	for _, r := range p.records {
		if holder := p.best[r]; holder != nil && !listed[holder] {
			listed[holder] = true
			members = append(members, holder)
		}
	}
	return members
}

// wants reports whether one more input of a class would be worth keeping for a goal.
func (s *searching) wants(now standing, g int, c class) bool {
	const ofEachClass, forAProgram = 3, 2
	switch kind := s.goals[g].Kind; {
	case kind == Program: // each of whose failures may cost its whole time limit
		return now.held(g) < forAProgram
	case now.held(g) < s.enough:
		return true
	case s.enough == 1 || c == rehearsal:
		return false
	case kind == Mistake:
		return c <= readable && now.holders[g][c] < ofEachClass
	default:
		return kind == Mutant && c <= medium && now.holders[g][c] < ofEachClass
	}
}

// fills reports whether a profile meets a goal that wants it.
func (s *searching) fills(now standing, p *Profile) bool {
	const trivialOnes = 2
	return slices.ContainsFunc(s.aims, func(g int) bool {
		switch p.grade(s.goals, g) {
		case fully:
			return s.wants(now, g, p.class)
		case trivially:
			return now.held(g)+now.trivial[g] < min(s.enough, trivialOnes)
		}
		return false
	})
}

func (s *searching) countAsHolder(now standing, p *Profile) {
	for g := range s.goals {
		switch p.grade(s.goals, g) {
		case fully:
			now.holders[g][p.class]++
		case trivially:
			now.trivial[g]++
		}
	}
}

// admit keeps a profile if it still adds anything.
func (s *searching) admit(p *Profile) {
	s.known.learn(s.goals, p)
	if !s.kept[p.Input] && s.fills(s.standing, p) {
		s.kept[p.Input] = true
		isFirst := func(g int) bool { return p.grade(s.goals, g) == fully && s.held(g) == 0 }
		if s.onFirst != nil && slices.ContainsFunc(s.aims, isFirst) {
			s.onFirst(p)
		}
		s.countAsHolder(s.standing, p)
		s.keepers = append(s.keepers, p)
	}
	for _, m := range p.marks {
		if _, set := s.best[m.record]; !set {
			s.records = append(s.records, m.record)
		}
		if m.value > s.values[m.record] {
			s.values[m.record] = m.value
			s.best[m.record] = p
		}
	}
}

// hardness is how many tries it takes to meet a goal, at least 1.
func (s *searching) hardness(g int) int {
	if s.needsSize(g) { // any large board will do, however many small ones have not
		return 1
	}
	return max(1, s.tries[g]/max(1, s.held(g)))
}

func (e *examiner) needsSize(g int) bool {
	return e.goals[g].Kind == Mutant && e.goals[g].Mutant.Kind.NeedsSize()
}
