package picture

import (
	"testing"

	"rockpool/model"
	"rockpool/solver"
)

func TestAPartOfAWhatIfMapTintsOnlyItsChanges(t *testing.T) {
	spec := describe(t, narrowTiles)
	scene := Scene{Spec: spec, Board: model.Filled(model.Size{Rows: 9, Cols: 9}, spec.Blank())}
	view := fitted(scene.Board.Size)
	bare := painted(new(Painter), scene, view)
	longer := model.Cell{Row: 4, Col: 5}
	scene.WhatIf(solver.WhatIf{
		Now:    3,
		Block:  model.Span(longer, model.Cell{Row: 4, Col: 7}),
		Scores: []model.Score{8, 3, model.Unscored},
	}, model.Message{})
	tinted := painted(new(Painter), scene, view)
	for _, c := range (model.Rect{Size: scene.Board.Size}).Cells() {
		at := view.Box(c).Inset(2).Min
		if changed := bare.At(at.X, at.Y) != tinted.At(at.X, at.Y); changed != (c == longer) {
			t.Errorf("%v: tinted is %v", c, changed)
		}
	}
}
