package picture

import (
	"image/color"
	"math"
	"slices"

	"rockpool/model"
	"rockpool/solver"
)

const tintOpacity = 135

var (
	heatScale = scaleThrough(rgb(0xffe13c), rgb(0x965afa))
	leadScale = scaleThrough(rgb(0xff1e1e), rgb(0xffa01e), rgb(0xf5e63c))

	// These go by an overlay's place in its trace.
	overlayPlates = []color.NRGBA{rgb(0x14508c), rgb(0x7a3c0a)}
	aloneTints    = []color.NRGBA{faded(rgb(0x2d8cf0), 120), faded(rgb(0x28c85a), 110)}
)

// Overlay adds those of a trace's overlays that are shown. It also tints the cells, so that they read
// even where they are too small for digits: one overlay by its numbers, and two by their difference.
func (s *Scene) Overlay(t *solver.Trace, shown func(solver.Overlay) bool, tinted bool) {
	var layers []solver.Overlay
	s.Route.Stops = nil
	for i, overlay := range t.Overlays {
		switch {
		case !shown(overlay):
		case overlay.Stops != nil:
			s.Route.Stops = overlay.Stops
		case slices.Max(overlay.Numbers) >= 0:
			plate := overlayPlates[i%len(overlayPlates)]
			layers = append(layers, overlay)
			s.Numbers = append(s.Numbers, Numbers{Layer: LayerOf(s.Board.Size, overlay.Numbers), Plate: plate})
		}
	}
	switch {
	case len(layers) == 0:
		return
	case tinted && len(layers) == 1:
		s.tintByHeat(layers[0])
	default:
		for i, overlay := range layers {
			s.Legend = append(s.Legend, Key{Sample: Sample{plate: s.Numbers[i].Plate}, Text: model.Say(overlay.Name)})
		}
		if tinted {
			s.tintByLead(layers[0], layers[1], t.Lead)
		}
	}
	s.Marks = slices.DeleteFunc(slices.Clone(s.Marks), func(m solver.Mark) bool { return m.Role == solver.Reached })
}

func (s *Scene) tintByHeat(overlay solver.Overlay) {
	size := s.Board.Size
	most := max(1, slices.Max(overlay.Numbers))
	s.Tints = Layer[color.NRGBA]{Within: model.Rect{Size: size}, At: func(c model.Cell) color.NRGBA {
		n := overlay.Numbers[size.Index(c)]
		if n <= 0 {
			return color.NRGBA{}
		}
		return faded(heatScale[int(255*float64(n)/float64(most))], tintOpacity)
	}}
	text := model.Say("legend.heat", model.Say(overlay.Name), model.Int(most))
	s.Legend = append(s.Legend, Key{Sample: Sample{tints: heatScale}, Text: text})
}

func (s *Scene) tintByLead(first, second solver.Overlay, code string) {
	least, most := math.MaxInt, math.MinInt
	var alone [2]bool
	for i, a := range first.Numbers {
		b := second.Numbers[i]
		if s.Board.Get(i) == s.Spec.Blank() { // a piece hides its cell's tint
			alone[0] = alone[0] || a > 0 && b < 0
			alone[1] = alone[1] || a < 0 && b > 0
		}
		if a >= 0 && b >= 0 {
			least = min(least, a-b)
			most = max(most, a-b)
		}
	}
	size := s.Board.Size
	s.Tints = Layer[color.NRGBA]{Within: model.Rect{Size: size}, At: func(c model.Cell) color.NRGBA {
		switch a, b := first.Numbers[size.Index(c)], second.Numbers[size.Index(c)]; {
		case a >= 0 && b >= 0:
			return faded(leadScale[255*(a-b-least)/max(1, most-least)], tintOpacity)
		case a > 0:
			return aloneTints[0]
		case b > 0:
			return aloneTints[1]
		}
		return color.NRGBA{}
	}}
	if least <= most {
		s.Legend = append(s.Legend, Key{Sample: Sample{tints: leadScale}, Text: model.Nums(code, least, most)})
	}
	for i, overlay := range []solver.Overlay{first, second} {
		if alone[i] {
			s.Legend = append(s.Legend, Key{Sample: Sample{tint: aloneTints[i]}, Text: model.Say(overlay.Alone)})
		}
	}
}
