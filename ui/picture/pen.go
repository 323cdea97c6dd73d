package picture

import (
	"cmp"
	"image"
	"image/color"

	"rockpool/model"
)

// pen draws the stretches of routes.
type pen struct {
	*sheet
	width, edge int
	apart, band int
	lanes       *lanes
}

func (s *sheet) newPen(stretches []stretch) pen {
	p := pen{sheet: s, width: max(2, min(s.cell/10, 4+s.cell/40)), band: s.cell * 3 / 5, lanes: newLanes(model.Rect{})}
	if s.cell < 3 && len(s.Route.Cells) > 4*(s.Board.Rows+s.Board.Cols) { // a winding one would hide the board
		p.width = 1
	}
	if s.aside {
		p.width = max(2, s.cell/20)
		p.band = s.cell * 3 / 10
	}
	if s.cell >= smallestWithLanes {
		p.edge = max(1, s.cell/80)
	}
	p.apart = p.width + max(1, 2*p.edge)
	if s.cell >= smallestDrawn {
		p.lanes = newLanes(s.shown)
		for i := range stretches {
			p.lanes.assign(&stretches[i])
		}
	}
	return p
}

// joint is where a stretch meets another in a cell. At a turn, that is where their lanes cross.
func (p pen) joint(c model.Cell, st, other stretch) image.Point {
	at := p.hub(c).Add(p.lanes.shift(st, p.apart, p.band))
	if st.isFlat() != other.isFlat() || st.isUpright() != other.isUpright() {
		at = at.Add(p.lanes.shift(other, p.apart, p.band))
	}
	return at
}

func (p pen) colourAt(st stretch, step int) color.NRGBA {
	if st.rival {
		return p.looks.contrast()
	}
	return p.Route.colourAt(st.tick + step)
}

func (p pen) draw(st, before, after stretch) {
	const shades = 64 // a long stretch of tiny cells takes no more strokes than this
	start := p.joint(st.from, st, before)
	end := p.joint(st.to, st, after)
	if !st.isFlat() && !st.isUpright() {
		p.slant(p.dot(start), p.dot(end), p.colourAt(st, 0))
		return
	}
	step := st.to.Minus(st.from)
	direction := image.Pt(cmp.Compare(step.Col, 0), cmp.Compare(step.Row, 0))
	pointAt := func(steps int) image.Point {
		if steps == st.steps {
			return end
		}
		return p.joint(st.from.Plus(model.Cell{Row: steps * direction.Y, Col: steps * direction.X}), st, st)
	}
	walked := st.steps
	if !st.rival {
		walked = min(walked, p.Route.Until-st.tick)
	}
	p.outline(start, pointAt(walked), direction)
	p.stroke(p.joint(st.from, before, st), start, p.colourAt(st, 0)) // crosses to this lane, where the route turns back
	stride := max(1, len(p.Route.Cells)/shades)
	if p.edge > 0 {
		stride = 1
	}
	for from, done := start, 0; done < walked; done += stride {
		to := pointAt(min(done+stride, walked))
		p.stroke(from, to, p.colourAt(st, done))
		p.arrow(from, to, direction, p.colourAt(st, done))
		from = to
	}
}

func (p pen) dot(at image.Point) image.Rectangle {
	return centred(image.Pt(p.width, p.width), image.Rectangle{Min: at, Max: at})
}

func (p pen) stroke(from, to image.Point, c color.NRGBA) {
	cover(p.dst, p.dot(from).Union(p.dot(to)), c)
}

// outline edges a stretch, so that it is seen to pass over an earlier one. It spares the joint at its start.
func (p pen) outline(from, to, direction image.Point) {
	if p.edge > 0 {
		box := p.dot(from.Add(direction.Mul(p.width + p.edge))).Union(p.dot(to))
		fill(p.dst, box.Inset(-p.edge), p.looks.edge())
	}
}

// arrow stands past the middle of a step, clear of one that points the other way in the next lane.
func (p pen) arrow(from, to, direction image.Point, c color.NRGBA) {
	const smallestWithArrows = 22
	if p.cell >= smallestWithArrows {
		arrowhead(p.dst, from.Add(to).Div(2).Add(direction.Mul(p.cell/16)), direction, p.width*3/2+1, c)
	}
}

// slant draws a diagonal step or a jump, by moving a dot along it. Far beyond the image it skips.
func (p pen) slant(from, to image.Rectangle, c color.NRGBA) {
	way := to.Min.Sub(from.Min)
	length := max(way.X, -way.X, way.Y, -way.Y, 1)
	for along := 0; along <= length; along++ {
		dot := from.Add(way.Mul(along).Div(length))
		cover(p.dst, dot, c)
		along += max(0, -dot.Max.X, -dot.Max.Y, dot.Min.X-p.dst.Rect.Max.X, dot.Min.Y-p.dst.Rect.Max.Y)
	}
}
