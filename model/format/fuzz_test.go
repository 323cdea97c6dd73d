package format_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"rockpool/model"
	"rockpool/model/format"
)

func FuzzReadExact(f *testing.F) {
	var specs []*format.Spec
	for _, name := range examples {
		spec, text := example(f, name)
		specs = append(specs, spec)
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, spec := range specs {
			checkRoundTrip(t, spec, text)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, name := range examples {
		f.Add(file(f, "testdata/"+name+".toml"))
	}
	for _, folder := range []string{"examples/skating", "examples/sprinklers", "solver/shark", "solver/escape"} {
		f.Add(file(f, "../../"+folder+"/puzzle.toml"))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		spec, err := format.Parse(data)
		if mistake, ok := errors.AsType[*format.Error](err); ok && mistake.Line > 0 && mistake.Column > 0 {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		checkUsable(t, spec)
	})
}

// checkUsable asks a description for all that follows from it.
func checkUsable(t *testing.T, spec *format.Spec) {
	const mostCells = 1000
	size := spec.Fit(model.Size{Rows: 3, Cols: 3})
	for _, s := range []model.Size{size, spec.Smallest(), spec.Largest()} {
		if !spec.Allows(s) {
			t.Fatalf("%v is not allowed", s)
		}
	}
	in := model.Filled(model.Size{Rows: 3, Cols: 3}, spec.Blank()).Input()
	if text := spec.Text(in); spec.Check(in) == nil {
		read(t, spec, string(text))
	}
	if size.Area() <= mostCells {
		in = spec.Alone(spec.FitValues(model.Filled(size, spec.Blank())))
		if text := spec.Text(in); spec.Check(in) == nil {
			read(t, spec, string(text))
		}
	}
	spec.InputSection()
	spec.ValidatorSource(format.Testlib)
}

// FuzzRules reads each line as a rule of a subtask.
func FuzzRules(f *testing.F) {
	var specs []*format.Spec
	var inputs []model.Input
	for _, name := range examples {
		spec, text := example(f, name)
		specs = append(specs, spec)
		inputs = append(inputs, read(f, spec, string(text)))
		previous := "answer <= 10"
		for _, rule := range spec.Rules {
			f.Add(rule.Text + "\n" + previous)
			previous = rule.Text
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for i, spec := range specs {
			checkAdded(t, spec, strings.Split(text, "\n"), inputs[i])
		}
	})
}

func checkAdded(t *testing.T, whole *format.Spec, rules []string, valid model.Input) {
	spec, err := whole.Restricted(rules)
	if mistake, ok := errors.AsType[*format.RuleError](err); ok {
		if mistake.Column < 1 || mistake.Column > utf8.RuneCountInString(rules[mistake.Rule])+1 {
			t.Fatalf("%v is not in the rule", mistake)
		}
		return
	} else if err != nil {
		t.Fatal(err)
	}
	checkUsable(t, spec)
	findings := slices.Concat(spec.Check(valid), spec.CheckAnswer(valid, "3"))
	if spec.KeepsAdded(valid, "3") != (findings == nil) || (spec.CheckAdded(valid, "3") == nil) != (findings == nil) {
		t.Fatalf("the added rules alone disagree with %v", findings)
	}
	if len(valid.Boards()) == 1 && findings == nil && !spec.Allows(valid.First().Size) {
		t.Fatal("an input is valid, and its size is not allowed")
	}
	loose, _ := spec.WithoutAnswerBounds()
	checkUsable(t, loose)
	whole.ValidatorSource(format.Standalone, format.Group{Name: "part", Spec: spec})
}
