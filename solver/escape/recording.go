package escape

import (
	"math/bits"
	"slices"

	"rockpool/model"
)

// never is the minute of something that does not happen.
const never = -1

// recording is a whole run: when water and hedgehog get to each cell, and the route.
type recording struct {
	board           model.Board
	answer          model.Score
	floods, arrives []int
	walk            []model.Cell
}

// stamp writes the minute into every cell of the front's one colour.
func (f *front) stamp(colour uint, size model.Size, minutes []int, minute int) {
	for active := f.active[colour]; active != 0; active &= active - 1 {
		word := bits.TrailingZeros32(active)
		for set := f.cells[colour][word]; set != 0; set &= set - 1 {
			minutes[size.Index(cellOf(uint(word<<6|bits.TrailingZeros64(set))<<1|colour))] = minute
		}
	}
}

// floodMinutes lets the water run alone. It runs both colours at once, as the
// engine's delay of one colour gives the right answer but not the right minutes.
func floodMinutes(b model.Board) []int {
	var r race
	r.load(b)
	start := number(b.First(hedgehog))
	r.free[start&1][start>>7] |= 1 << (start >> 1 & 63)
	var fronts [2]front
	for colour := range fronts {
		fronts[colour].cells[colour] = r.flood.cells[colour]
		fronts[colour].active[colour] = r.flood.active[colour]
	}
	minutes := slices.Repeat([]int{never}, b.Area())
	moving := true
	for minute := 0; moving; minute++ {
		moving = false
		for i := range fronts {
			colour := uint(i+minute) & 1
			moving = moving || fronts[i].active[colour] != 0
			fronts[i].stamp(colour, b.Size, minutes, minute)
			fronts[i].advance(colour, &r.free[colour^1])
		}
	}
	return minutes
}

// record plays the board, and keeps all that a trace or a situation asks about.
func record(b model.Board) *recording {
	s := &recording{board: b, floods: floodMinutes(b), arrives: slices.Repeat([]int{never}, b.Area())}
	var last race
	minutes := 0
	s.answer = run(b, func(minute int, r race) {
		r.runner.stamp(r.colour, b.Size, s.arrives, minute)
		last = r
		minutes = minute
	})
	// The answer is known; the overlay also wants the cells beyond the den's minute.
	for ; last.runner.active[last.colour] != 0; minutes++ {
		last.runner.stamp(last.colour, b.Size, s.arrives, minutes)
		last.flood.advance(last.colour, &last.free[last.colour^1])
		last.runner.advance(last.colour, &last.free[last.colour^1])
		last.colour ^= 1
	}
	end := b.First(den)
	if s.answer == model.Impossible {
		end = b.Cell(slices.Index(s.arrives, slices.Max(s.arrives)))
	} else {
		s.arrives[b.Index(end)] = int(s.answer)
	}
	s.walkTo(end)
	return s
}

// walkTo goes back from end, each time to the driest cell of the minute before.
func (s *recording) walkTo(end model.Cell) {
	b := s.board
	s.walk = make([]model.Cell, s.arrives[b.Index(end)]+1)
	for minute := len(s.walk) - 1; minute >= 0; minute-- {
		s.walk[minute] = end
		driest := uint(0) // unsigned, so that never is the latest minute
		for next := range b.Neighbours(s.walk[minute]) {
			i := b.Index(next)
			if s.arrives[i] == minute-1 && b.At(next) != den && uint(s.floods[i]) >= driest {
				end = next
				driest = uint(s.floods[i])
			}
		}
	}
}

// tightest returns the last minute at which the water is closest behind the
// hedgehog, and by how many minutes; the lead is 0 if the route stays dry.
func (s *recording) tightest() (minute, lead int) {
	for m, c := range s.walk {
		if floods := s.floods[s.board.Index(c)]; floods != never && (lead == 0 || floods-m <= lead) {
			minute = m
			lead = floods - m
		}
	}
	return minute, lead
}
