package stress_test

import (
	"context"
	"path/filepath"
	"testing"
	"time"

	"rockpool/model"
	"rockpool/model/format"
	"rockpool/solver"
	"rockpool/solver/generate"
	"rockpool/solver/program"
	"rockpool/solver/program/programtest"
	"rockpool/solver/reference"
	"rockpool/solver/stress"
	"rockpool/storage/user"
)

// testdata is a puzzle's folder.
type testdata struct{ program.Builder }

func (testdata) Trusted() bool { return true }

func (testdata) Locate(name string) (string, error) { return filepath.Join("testdata", name), nil }

func (testdata) Stamp(string) (stamp string, files []string) { return "", nil }

var folder = testdata{Builder: program.Builder{Files: user.ProgramFiles{}}}

// smallMazes is a setter's own puzzle whose inputs are all small.
func smallMazes(t testing.TB, referenceFile string) *solver.Puzzle {
	spec, err := format.Parse([]byte(`version = 1
title = "Small mazes"
reference = "` + referenceFile + `"
input = "R C\ngrid R C"
rules = ["2 <= R <= 10", "2 <= C <= 10", "count(start) == 1", "count(goal) == 1"]
tiles = { floor = ".", wall = "#", start = "S", goal = "G" }
`))
	if err != nil {
		t.Fatal(err)
	}
	programs := reference.New(spec, folder)
	t.Cleanup(programs.Close)
	p := &solver.Puzzle{Spec: spec, Answers: solver.NewAnswers(programs)}
	generate.Equip(p)
	return p
}

func TestOnlyAFreshProcessCanFail(t *testing.T) {
	const runs = 60
	steady := programtest.BuildC(t, user.ProgramFiles{}, "testdata/steady.c")
	fickle, err := folder.Build(t.Context(), "testdata/fickle.c")
	if err != nil {
		t.Fatal(err)
	}
	for referenceFile, tested := range map[string]*program.Program{"steady.c": fickle, "fickle.c": steady} {
		ctx, cancel := context.WithCancel(t.Context())
		hunt, err := stress.Test{
			Puzzle: smallMazes(t, referenceFile), Program: tested, Limits: programtest.Generous, Budget: time.Minute,
			OnProgress: func(h stress.Hunt) {
				if h.Runs >= runs {
					cancel()
				}
			},
		}.Run(ctx)
		cancel()
		if err != nil || hunt.Found() || hunt.Runs < runs {
			t.Errorf("against %s: got %+v and %v", referenceFile, hunt, err)
		}
	}
}

func TestTriedAnswersAreNotKeptAndLoseTrustIfTheyAreWrong(t *testing.T) {
	programtest.Need(t, "gcc")
	programtest.OwnCache(t)
	answers := smallMazes(t, "fickle.c").Answers
	for _, row := range []string{"..", ".#", "#."}[:solver.MostDisagreements] {
		in := model.BoardOf("SG", row).Input()
		tried := answers.Try(t.Context(), in)
		if tried.State != solver.Known || answers.Peek(in).State != solver.Pending {
			t.Errorf("tried %+v, and kept %+v", tried, answers.Peek(in))
		}
		if confirmed := answers.Confirm(t.Context(), in, tried); confirmed.Answer != "1" {
			t.Errorf("confirmed %+v", confirmed)
		}
	}
	if r := answers.Try(t.Context(), model.BoardOf("SG", "##").Input()); r.Answer != "1" {
		t.Errorf("got %+v", r)
	}
}
