package export

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"rockpool/model"
	"rockpool/model/testset"
)

// withSubtasks has two samples and ten secret cases. A case's answer is its number.
func withSubtasks(subtasks ...testset.Subtask) Problem {
	p := scoredProblem(10, 2)
	p.Scoring = testset.Set{Spec: maze, Subtasks: subtasks}.Scoring()
	return p
}

func answersBetween(name string, points, least, most int) testset.Subtask {
	return testset.Subtask{Name: name, Points: points, Rules: []string{fmt.Sprint(least, " <= answer <= ", most)}}
}

// randomSubtasks overlap, nest and repeat. One holds every case, and some are worth nothing.
func randomSubtasks(rng *rand.Rand) []testset.Subtask {
	subtasks := []testset.Subtask{{Name: "all", Points: 1 + rng.IntN(90)}}
	for _, name := range []string{"samples", "작은 것", "1", "ALL"}[:rng.IntN(5)] {
		least := 3 + rng.IntN(10)
		subtasks = append(subtasks, answersBetween(name, 15*rng.IntN(4), least, least+rng.IntN(8)))
	}
	rng.Shuffle(len(subtasks), func(i, j int) { subtasks[i], subtasks[j] = subtasks[j], subtasks[i] })
	return subtasks
}

func TestEveryJudgeGivesRockpoolsScore(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range 40 {
		subtasks := randomSubtasks(rng)
		p := withSubtasks(subtasks...)
		membership := p.Membership(p.Cases)
		for _, format := range Formats {
			if !format.HasSubtasks {
				continue
			}
			groups := groupReaders[format.ID](contents(t, format.ID, p, Options{RaisedLimits: true}))
			for failing := range p.Cases {
				passed := make([]bool, len(p.Cases))
				passes := map[string]bool{}
				for i, c := range p.Cases {
					passed[i] = i != failing
					passes[string(c.Answer)] = passed[i]
				}
				got := 0
				for _, g := range groups {
					if g.isSolved(groups, passes) {
						got += g.points
					}
				}
				if want, _ := p.Scoring.Score(membership, passed); got != want {
					t.Fatalf("%s, %v: failing case %d gives %d, not %d", format.ID, subtasks, failing+1, got, want)
				}
			}
		}
	}
}

func TestNestedSubtasksNeedNoCopies(t *testing.T) {
	p := withSubtasks(answersBetween("a", 10, 3, 5), answersBetween("b", 20, 3, 8), answersBetween("c", 70, 3, 12))
	for _, id := range []string{"icpc", "polygon", "dmoj", "hydro"} {
		listed := 0
		for _, g := range groupReaders[id](contents(t, id, p, Options{})) {
			listed += len(g.answers)
		}
		if listed > len(p.Cases) {
			t.Errorf("%s lists %d cases", id, listed)
		}
	}
}

func TestFaultySubtasksNeverScore(t *testing.T) {
	all := testset.Subtask{Name: "all", Points: 50}
	for code, subtasks := range map[string][]testset.Subtask{
		"export.subtask.broken":     {all, {Name: "a", Rules: []string{"count(lava) == 0"}}},
		"export.subtask.empty":      {all, answersBetween("samples alone", 50, 1, 2)},
		"export.subtasks.outside":   {answersBetween("most", 100, 3, 11)},
		"export.subtasks.worthless": {{Name: "all"}},
	} {
		for _, format := range Formats {
			laidOut, err := format.LayOut(withSubtasks(subtasks...), Options{}, "out")
			if format.HasSubtasks != errors.Is(err, model.Say(code)) {
				t.Errorf("%s, %s: %v", format.ID, code, err)
			}
			if !format.HasSubtasks && laidOut.Notices[0].Code != "export.subtasks.noplace" {
				t.Errorf("%s says %v", format.ID, laidOut.Notices)
			}
		}
	}
}

func TestHydroCountsASharedCaseEachTime(t *testing.T) {
	hydro, _ := FormatNamed("hydro")
	p := withSubtasks(answersBetween("a", 50, 3, 11), answersBetween("b", 50, 4, 12))
	p.TimeLimit = hydroMostTime / 19
	if _, err := hydro.LayOut(p, Options{}, "out"); !errors.Is(err, ErrOverLimits) {
		t.Errorf("20 runs fit where 19 may: %v", err)
	}
}
