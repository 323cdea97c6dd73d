package stress

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"rockpool/model"
	"rockpool/solver"
	"rockpool/solver/judge"
	"rockpool/solver/program"
)

// Suspect is a program that has failed some inputs.
type Suspect struct {
	Build   func(context.Context) (*program.Program, error)
	Results []judge.Result // one for each input
}

// Many finds a small failing input for each of many programs.
type Many struct {
	Puzzle *solver.Puzzle
	Inputs []model.Input
	Limits program.Limits
	Seed   uint64
	Budget time.Duration // for each program
	// OnDone is called from any goroutine, also for a hunt that is cut short. Its input fails, even with an error.
	OnDone func(suspect int, h Hunt, err error)
}

// Smallest returns the smallest of the inputs whose result is wanted, or -1.
func Smallest(inputs []model.Input, results []judge.Result, wanted func(judge.Result) bool) int {
	smallest := -1
	for i, r := range results {
		if wanted(r) && (smallest < 0 || inputs[i].Area() < inputs[smallest].Area()) {
			smallest = i
		}
	}
	return smallest
}

// Run gives each core a program. People share their mistakes, so what breaks one is tried first on the next.
func (m Many) Run(ctx context.Context, suspects []Suspect) {
	var mu sync.Mutex
	var found []model.Input
	model.InParallel(len(suspects), func(i int) {
		if ctx.Err() != nil {
			return
		}
		mu.Lock()
		first := slices.Clone(found)
		mu.Unlock()
		slices.SortStableFunc(first, func(a, b model.Input) int { return a.Area() - b.Area() })
		cores := runtime.GOMAXPROCS(0)
		hunt, err := m.hunt(ctx, suspects[i], first, (cores+len(suspects)-1)/len(suspects))
		mu.Lock()
		if !slices.Contains(found, hunt.Input) {
			found = append(found, hunt.Input)
		}
		mu.Unlock()
		m.OnDone(i, hunt, err)
	})
}

func (m Many) hunt(ctx context.Context, s Suspect, first []model.Input, cores int) (Hunt, error) {
	smallest := m.failure(s, judge.Result.Failed)
	test := Test{Puzzle: m.Puzzle, Limits: m.Limits, Seed: m.Seed, Budget: m.Budget, First: first, Cores: cores}
	test.From = m.failure(s, func(r judge.Result) bool { return r.Failed() && r.Verdict != judge.TimeLimit })
	if !test.From.Found() { // a timeout is the dearest to shrink
		test.From = smallest
	}
	finished := func(r judge.Result) bool { return r.Verdict == judge.Accepted || r.Verdict == judge.WrongAnswer }
	if at := Smallest(m.Inputs, s.Results, finished); at >= 0 {
		test.Startup = s.Results[at].Time
	}
	var err error
	test.Program, err = s.Build(ctx)
	if err != nil {
		return smallest, err
	}
	hunt, err := test.Run(ctx)
	if hunt.Input.Area() > smallest.Input.Area() {
		return smallest, err
	}
	return hunt, err
}

func (m Many) failure(s Suspect, wanted func(judge.Result) bool) Hunt {
	at := Smallest(m.Inputs, s.Results, wanted)
	if at < 0 {
		return Hunt{}
	}
	return Hunt{Runs: 1, RunsToFind: 1, Input: m.Inputs[at], Result: s.Results[at]}
}
