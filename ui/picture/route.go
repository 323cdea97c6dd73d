package picture

import (
	"image"
	"image/color"
	"slices"

	"rockpool/model"
)

// Route is a way over the board, with a cell for each tick.
type Route struct {
	Cells []model.Cell
	Until int   // the last tick that is shown
	Drawn bool  // false shows only the stops
	Stops []int // the ticks that are numbered, from 1
}

// timeScale colours a route from its start to its end.
var timeScale = scaleThrough(rgb(0x1f6feb), rgb(0x8b3fe0), rgb(0xe0308a), rgb(0xf0581e), rgb(0xf0a800))

func (r Route) colourAt(tick int) color.NRGBA { return timeScale[255*tick/max(1, len(r.Cells)-1)] }

// smallestWithLanes is the smallest cell in which passes are kept apart, and have a pale edge.
const smallestWithLanes = 14

// makeWay shrinks the pieces that the route passes into a corner, so that neither hides the other.
// It leaves a board alone whose pieces are only at the route's ends.
func (s *sheet) makeWay() {
	const percent = 72
	cells := s.Route.Cells
	isPiece := func(c model.Cell) bool { return s.isPiece(s.Board.At(c)) }
	if s.cell < smallestWithLanes || s.Hero.Symbol != 0 || len(cells) < 3 {
		return
	}
	s.aside = slices.ContainsFunc(cells[1:len(cells)-1], isPiece)
	if !s.aside || !s.Route.Drawn {
		return
	}
	shrunk := map[model.Cell]bool{}
	for _, c := range cells {
		if s.shown.Contains(c) && isPiece(c) && !shrunk[c] {
			shrunk[c] = true
			s.drawGround(s.Box(c))
			s.piece(s.Board.At(c), square(s.cell*percent/100).Add(s.Box(c).Min))
		}
	}
}

// isPiece is false for a tile such as water, which fills its cell.
func (s *sheet) isPiece(symbol model.Symbol) bool {
	l := s.looks.of(symbol)
	return symbol != s.Spec.Blank() && l.drawing != nil && !l.isGround && !l.tinted
}

// hub is where the route passes through a cell.
func (s *sheet) hub(c model.Cell) image.Point {
	box := s.Box(c)
	if s.aside {
		return box.Min.Add(box.Size().Mul(4).Div(5))
	}
	return box.Min.Add(box.Size().Div(2))
}

func (s *sheet) routes() {
	var stretches []stretch
	if s.Route.Drawn {
		stretches = s.stretchesOf(s.Route.Cells, false)
	}
	stretches = append(stretches, s.stretchesOf(s.Rival, true)...)
	if len(stretches) == 0 {
		return
	}
	p := s.newPen(stretches)
	for i, st := range stretches {
		if st.rival || st.tick < s.Route.Until {
			p.draw(st, neighbour(stretches, i, -1), neighbour(stretches, i, 1))
		}
	}
	s.ends()
}

// stretchesOf leaves out those that cannot be seen.
func (s *sheet) stretchesOf(cells []model.Cell, rival bool) (stretches []stretch) {
	for tick := 0; tick+1 < len(cells); {
		st := stretch{from: cells[tick], to: cells[tick+1], tick: tick, steps: 1, rival: rival}
		step := st.to.Minus(st.from)
		for st.from.Distance(cells[tick+1]) == 1 && tick+st.steps+1 < len(cells) && cells[tick+st.steps+1] == st.to.Plus(step) {
			st.to = st.to.Plus(step)
			st.steps++
		}
		tick += st.steps
		if st.from != st.to && s.passesView(st.from, st.to) {
			stretches = append(stretches, st)
		}
	}
	return stretches
}

func (s *sheet) passesView(from, to model.Cell) bool {
	first, size := s.shown.Corner, s.shown.Size
	return max(from.Row, to.Row) >= first.Row && min(from.Row, to.Row) < first.Row+size.Rows &&
		max(from.Col, to.Col) >= first.Col && min(from.Col, to.Col) < first.Col+size.Cols
}

// neighbour is the stretch that one joins, before or after it. With none it is the stretch itself.
func neighbour(stretches []stretch, at, side int) stretch {
	if at+side < 0 || at+side >= len(stretches) {
		return stretches[at]
	}
	first, second := stretches[min(at, at+side)], stretches[max(at, at+side)]
	if first.to != second.from || first.rival != second.rival {
		return stretches[at]
	}
	return stretches[at+side]
}

// ends puts the pieces at which the route starts and ends back on top of it.
func (s *sheet) ends() {
	cells := s.Route.Cells
	if s.aside || s.cell < smallestDrawn || len(cells) == 0 {
		return
	}
	for _, c := range []model.Cell{cells[0], cells[len(cells)-1]} {
		if symbol := s.Board.At(c); s.isPiece(symbol) {
			s.piece(symbol, s.Box(c))
		}
	}
}

// stops numbers the cells at which the route has stopped, in its colour at the time.
// A crowd of them in small cells would hide the route, so then only every tenth has its number.
func (s *sheet) stops() {
	const crowd = 50
	stops := s.Route.Stops
	letters := s.fitting(ordinal(len(stops)-1), max(smallestText, s.cell*17/100), s.cell*4/5)
	if len(stops) == 0 || letters == nil {
		return
	}
	crowded := len(stops) > crowd && s.cell < 4*smallestText
	for i, tick := range stops {
		skipped := crowded && (i+1)%10 != 0 && i > 0 && i < len(stops)-1
		if skipped || tick > s.Route.Until || !s.shown.Contains(s.Route.Cells[tick]) {
			continue
		}
		c := s.Route.Cells[tick]
		size := letters.plate(ordinal(i))
		size.X = max(size.X, size.Y)
		plate := centred(size, image.Rectangle{Min: s.hub(c), Max: s.hub(c)})
		overhang := plate.Max.Sub(s.Box(c).Max)
		plate = plate.Sub(image.Pt(max(0, overhang.X), max(0, overhang.Y)))
		colour := s.Route.colourAt(tick)
		cover(s.dst, plate.Inset(-1), s.looks.edge())
		cover(s.dst, plate, colour)
		letters.write(s.dst, ordinal(i), plate, inkOn(colour))
	}
}
