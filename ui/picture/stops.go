package picture

import "image"

// stops numbers the cells at which the route has stopped, in its colour at the time.
// A crowd of them in small cells would hide the route, so then only every tenth has its number.
func (s *sheet) stops() {
	const crowd = 50
	stops := s.Route.Stops
	if len(stops) == 0 {
		return
	}
	letters := s.fitting(ordinal(len(stops)-1), max(smallestText, s.cell/5), s.cell*4/5)
	if letters == nil {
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
		at := s.hub(c)
		if !s.aside && s.isPiece(s.Board.At(c)) {
			at = s.Box(c).Max
		}
		plate := centred(size, image.Rectangle{Min: at, Max: at})
		overhang := plate.Max.Sub(s.Box(c).Inset(2).Max)
		plate = plate.Sub(image.Pt(max(0, overhang.X), max(0, overhang.Y)))
		colour := s.Route.colourAt(tick)
		cover(s.dst, plate.Inset(-1), s.looks.edge())
		cover(s.dst, plate, colour)
		letters.write(s.dst, ordinal(i), plate, inkOn(colour))
	}
}
