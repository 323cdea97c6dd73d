package strength

import (
	"cmp"
	"context"
	"slices"
	"time"

	"rockpool/model"
	"rockpool/model/testset"
)

// narrowestFirst lists the studies of a set's sound subtasks, so that the cases of one are there
// for those that include it.
func (s Study) narrowestFirst(set testset.Set) (studies []Study) {
	set.Spec = s.Puzzle.Spec
	for _, subtask := range set.Scoring().Subtasks {
		if subtask.Err == nil {
			within := s
			within.Puzzle = s.Puzzle.Within(subtask.Spec)
			within.Subtask = subtask.Name
			studies = append(studies, within)
		}
	}
	slices.SortStableFunc(studies, func(a, b Study) int {
		return cmp.Or(a.Puzzle.Largest().Area()-b.Puzzle.Largest().Area(), len(b.Puzzle.Rules)-len(a.Puzzle.Rules))
	})
	return studies
}

// scored lists the cases that may decide a subtask's points. Rules on the answer are checked once it is known.
func (s Study) scored(cases []*testset.Case) testset.Set {
	return testset.Set{Spec: s.Puzzle.Whole(), Cases: slices.DeleteFunc(slices.Clone(cases), func(c *testset.Case) bool {
		return c.Sample || len(s.Puzzle.Check(c.Input)) > 0
	})}
}

// measureParts gives a report the goals of each subtask in the place of the whole puzzle's, as
// only a subtask's own cases can cost a program its points.
func (by measurer) measureParts(ctx context.Context, whole *Report, studies []Study, earlier *Report) *Report {
	r := &Report{Study: by.Study, Slow: whole.Slow, Cases: whole.Cases, Skipped: whole.Skipped, whole: whole}
	for _, p := range whole.Profiles {
		r.Profiles = append(r.Profiles, p.copyFor(0))
	}
	common := sharedBy(whole, by.Lab)
	for i, s := range studies {
		var before *Report
		if earlier != nil && i < len(earlier.Parts) {
			before = earlier.Parts[i]
		}
		progress := portion(by.progress, i+1, len(studies)+1)
		within := measurer{Study: s, scouts: by.scouts, mutantsEnd: by.mutantsEnd, shared: common, progress: progress}
		part := within.measure(ctx, s.scored(whole.Cases), before)
		if part == nil {
			return nil
		}
		r.join(part)
	}
	r.count()
	return r
}

// portion reports progress as that of one among some equal steps.
func portion(progress func(done, total int), step, steps int) func(done, total int) {
	const grain = 1000
	if progress == nil {
		return nil
	}
	return func(done, total int) { progress(step*grain+done*grain/max(1, total), steps*grain) }
}

func (r *Report) join(part *Report) {
	r.Parts = append(r.Parts, part)
	r.known = append(r.known, part.known...)
	for _, goal := range part.Goals {
		goal.slug = goal.Slug()
		goal.Subtask = part.Subtask
		goal.Name = model.Say("strength.in", model.Text(part.Subtask), goal.Name)
		r.Goals = append(r.Goals, goal)
	}
	outside := make([]result, len(part.Goals))
	member := 0
	for i, c := range r.Cases {
		results := outside
		if member < len(part.Cases) && part.Cases[member] == c {
			results = part.Profiles[member].results
			member++
		}
		r.Profiles[i].results = append(r.Profiles[i].results, results...)
	}
}

// partOf finds the report that a goal comes from, and its index there.
func (r *Report) partOf(goal int) (*Report, int) {
	for _, part := range r.Parts {
		if goal < len(part.Goals) {
			return part, goal
		}
		goal -= len(part.Goals)
	}
	return r, goal
}

// isListedElsewhere is true for a doubtful goal that another subtask can meet, or that is not of the widest.
func (r *Report) isListedElsewhere(goal int) bool {
	if len(r.Parts) == 0 {
		return false
	}
	if r.Goals[goal].Subtask != r.Parts[len(r.Parts)-1].Subtask {
		return true
	}
	return len(r.where(func(g int) bool { return r.Possible(g) && r.Goals[g].slug == r.Goals[goal].slug })) > 0
}

// strengthenParts gives each subtask its share of the time and of the cases, and the cases of those before it.
func strengthenParts(ctx context.Context, r *Report, o Order) (all Outcome, err error) {
	const fewest, shared = 15, 60
	began := time.Now()
	cases := slices.Clone(r.Cases)
	served := map[model.Input]bool{}
	for i, part := range r.Parts {
		forMutants := max(leastPatience, o.Budget/time.Duration(5*len(r.Parts)))
		part = measurer{Study: part.Study, mutantsEnd: time.Now().Add(forMutants)}.measure(ctx, part.scored(cases), part)
		if part == nil {
			return Outcome{}, ctx.Err()
		}
		order := o
		order.Budget = max(0, o.Budget-time.Since(began)) / time.Duration(len(r.Parts)-i)
		order.Budget = max(order.Budget, o.Budget/time.Duration(2*len(r.Parts)))
		order.Progress = portion(o.Progress, i, len(r.Parts))
		pl := newPlan(part, order)
		pl.full = min(MostCases, max(fewest, shared/len(r.Parts)))
		pl.earlier = len(slices.DeleteFunc(slices.Clone(part.Cases), func(c *testset.Case) bool { return served[c.Input] }))
		for _, c := range cases { // a sample is in no subtask, and must not come twice
			pl.have[c.Input] = true
		}
		outcome, err := pl.strengthen(ctx, part)
		if err != nil {
			return Outcome{}, err
		}
		for _, c := range part.Cases {
			served[c.Input] = true
		}
		for _, a := range outcome.Additions {
			served[a.Input] = true
			cases = append(cases, &testset.Case{Spec: r.Puzzle.Spec, Input: a.Input, Origin: Origin})
		}
		all.add(outcome)
	}
	return all, nil
}

func (o *Outcome) add(part Outcome) {
	o.Additions = append(o.Additions, part.Additions...)
	o.Gaps += part.Gaps
	o.Trials = append(o.Trials, part.Trials...)
	for _, fault := range part.Faults {
		o.Faults = withFault(o.Faults, fault)
	}
}
