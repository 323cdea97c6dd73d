package picture

import (
	"image"
	"image/color"

	"rockpool/model"
	"rockpool/model/format"
	"rockpool/solver"
)

// Key is one entry of a legend.
type Key struct {
	Sample Sample
	Text   model.Message
}

// Sample is how something looks on the board. It has one of its fields.
type Sample struct {
	line    *scale
	tints   *scale
	tint    color.NRGBA
	plate   color.NRGBA
	mark    solver.Role
	isMark  bool
	isRival bool
}

// Wide reports whether the sample is a range of colours, which needs more room than a square.
func (s Sample) Wide() bool { return s.line != nil || s.tints != nil }

// Explain adds the keys for the routes and the marks. Meanings has a code for each role.
func (s *Scene) Explain(meanings map[solver.Role]string) {
	var keys []Key
	if s.Route.Drawn && len(s.Route.Cells) > 1 {
		keys = append(keys, Key{Sample: Sample{line: timeScale}, Text: model.Say("legend.route")})
	}
	if s.Rival != nil {
		keys = append(keys, Key{Sample: Sample{isRival: true}, Text: model.Say("legend.rival")})
	}
	var marked [len(markStyles)]bool
	for _, mark := range s.Marks {
		marked[mark.Role] = true
	}
	for i, isMarked := range marked {
		if code := meanings[solver.Role(i)]; isMarked && code != "" {
			keys = append(keys, Key{Sample: Sample{mark: solver.Role(i), isMark: true}, Text: model.Say(code)})
		}
	}
	s.Legend = append(keys, s.Legend...)
}

// Sample draws one on the puzzle's ground.
func (p *Painter) Sample(spec *format.Spec, sample Sample, size image.Point) image.Image {
	img := image.NewRGBA(image.Rectangle{Max: size})
	all := p.looksOf(spec)
	cover(img, img.Rect, all.tiles[0].colourOf(spec.Blank()))
	line := centred(image.Pt(size.X, size.Y/3), img.Rect)
	across := func(box image.Rectangle, paint func(column image.Rectangle, share int)) {
		for x := range size.X {
			paint(image.Rect(x, box.Min.Y, x+1, box.Max.Y), 255*x/max(1, size.X-1))
		}
	}
	switch {
	case sample.line != nil:
		across(line, func(column image.Rectangle, share int) { cover(img, column, sample.line[share]) })
	case sample.tints != nil:
		across(img.Rect, func(column image.Rectangle, share int) {
			all.tint(img, column, faded(sample.tints[share], tintOpacity))
		})
	case sample.isRival:
		cover(img, line, all.contrast())
	case sample.isMark:
		all.mark(img, img.Rect, sample.mark, 0)
	case sample.plate.A > 0:
		cover(img, img.Rect, sample.plate)
		p.lettering(size.Y*4/5).write(img, "7", img.Rect, white)
	default:
		all.tint(img, img.Rect, sample.tint)
	}
	frame(img, img.Rect, 1, faded(all.contrast(), 50))
	return img
}
