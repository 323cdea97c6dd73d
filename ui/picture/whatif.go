package picture

import (
	"image/color"
	"slices"

	"rockpool/model"
	"rockpool/solver"
)

// The tints of a what-if map, at full strength.
var (
	longerTint  = color.NRGBA{R: 0, G: 165, B: 80, A: 190}
	shorterTint = color.NRGBA{R: 235, G: 60, B: 130, A: 190}
	fatalTint   = color.NRGBA{R: 88, G: 64, B: 190, A: 190}
)

// changes tints each cell by what the edit there would do to the answer, and has the new
// answers of those that change it.
func changes(w solver.WhatIf) (tints Layer[color.NRGBA], numbers Layer[int]) {
	now := w.Now
	widest := model.Score(1)
	for _, score := range w.Scores {
		if score >= 0 {
			widest = max(widest, score-now, now-score)
		}
	}
	tints.Within = w.Block
	tints.At = func(c model.Cell) color.NRGBA {
		score := w.At(c)
		strength := uint8(70 + 120*float64(max(score-now, now-score))/float64(widest))
		switch {
		case score == now || score == model.Unscored:
			return color.NRGBA{}
		case score == model.Impossible:
			return fatalTint
		case score > now:
			return faded(longerTint, strength)
		}
		return faded(shorterTint, strength)
	}
	numbers.Within = w.Block
	numbers.At = func(c model.Cell) int {
		if score := w.At(c); score != now && score >= 0 {
			return int(score)
		}
		return -1
	}
	return tints, numbers
}

// WhatIf shows a map in place of any other tints and marks. NoAnswer words an edit that leaves no solution.
func (s *Scene) WhatIf(w solver.WhatIf, noAnswer model.Message) {
	tints, numbers := changes(w)
	s.Tints = tints
	s.Numbers = append(s.Numbers, Numbers{Layer: numbers, Plate: ink})
	s.Legend = append(s.Legend,
		Key{Sample: Sample{tint: longerTint}, Text: model.Say("legend.longer")},
		Key{Sample: Sample{tint: shorterTint}, Text: model.Say("legend.shorter")})
	if slices.Contains(w.Scores, model.Impossible) {
		s.Legend = append(s.Legend, Key{Sample: Sample{tint: fatalTint}, Text: noAnswer})
	}
	s.Marks = nil
	if cell, found := w.Longest(); found {
		s.Marks = []solver.Mark{{Cell: cell, Role: solver.Target}}
		s.Legend = append(s.Legend, Key{Sample: Sample{mark: solver.Target, isMark: true}, Text: model.Say("legend.best")})
	}
}
