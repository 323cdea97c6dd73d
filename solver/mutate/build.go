package mutate

import (
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rockpool/model"
	"rockpool/solver/mutate/syntax"
	"rockpool/solver/program"
)

// draft is what is to be in a lab.
type draft struct {
	*finder
	slips  []*slip
	places []*node
}

func newDraft(language syntax.Language, source string) (*draft, error) {
	tree, err := syntax.Parse(language, source)
	if err != nil {
		return nil, err
	}
	f := newFinder(tree)
	return &draft{finder: f, slips: f.findSlips(), places: f.counted()}, nil
}

func (d *draft) variant() program.Variant {
	switch d.Language {
	case syntax.Python:
		return program.Variant{Text: []byte(d.python(d.slips, d.places))}
	case syntax.Java:
		return program.Variant{Text: []byte(d.braced(d.slips, d.places)), Flags: []string{"-nowarn"}}
	}
	// Wrapping sums make a mutant's overflow the same in every run.
	flags := []string{"-O1", "-w", "-fwrapv", "-Wno-narrowing"}
	return program.Variant{Text: []byte(d.braced(d.slips, d.places)), Flags: flags}
}

// build drops what the compiler refuses, until it takes the rest.
func (d *draft) build(ctx context.Context, s Subject) (*program.Program, error) {
	for round := 0; ; round++ {
		v := d.variant()
		built, err := s.Builder.BuildVariant(ctx, s.Path, v)
		refusal, refused := errors.AsType[*program.BuildError](err)
		if !refused {
			return built, err
		}
		if !d.dropRefused(string(v.Text), refusal.Reason.String(), filepath.Base(s.Path), round) {
			_, plainErr := s.Builder.BuildVariant(ctx, s.Path, program.Variant{Text: s.Text})
			if plainErr != nil {
				return nil, plainErr
			}
			return nil, model.Say("mutate.refused", refusal.Reason)
		}
	}
}

func (d *draft) dropRefused(_, complaint, file string, round int) bool {
	before := len(d.slips) + len(d.places)
	for _, found := range regexp.MustCompile(regexp.QuoteMeta(file)+`:(\d+)`).FindAllStringSubmatch(complaint, -1) {
		line, _ := strconv.Atoi(found[1])
		d.slips = slices.DeleteFunc(d.slips, func(s *slip) bool { return lineOf(d.Source, s.shown.From) == line })
	}
	return round < 4 && len(d.slips)+len(d.places) < before && !strings.Contains(complaint, "\x00")
}
