package shark

import (
	"rockpool/model"
	"rockpool/solver"
)

// summary is what the situations ask of a run.
type summary struct {
	board                         model.Board
	answer                        model.Score
	meals, longestTrip, widestTie int
	tiedTrips                     int // ties among fish that are three or more steps away
	size, eaten, fishLeft         int
}

var summarised = solver.Remembered(summarise)

func summarise(b model.Board) summary {
	s := summary{board: b}
	s.answer = run(b, func(_ hunt, m meal) {
		s.meals++
		if m.distance >= 3 && m.candidates.count() > 1 {
			s.tiedTrips++
		}
		s.longestTrip = max(s.longestTrip, m.distance)
		s.widestTie = max(s.widestTie, m.candidates.count())
	})
	s.size, s.eaten = sizeAfter(s.meals)
	s.fishLeft = b.Area() - 1 - b.Count(sea) - s.meals
	return s
}

// edibleLeft counts the fish that end up small enough to eat and out of reach.
func (s summary) edibleLeft() int {
	edible := -s.meals
	for size := 1; size < s.size && size <= largestFish; size++ {
		edible += s.board.Count(fish(size))
	}
	return edible
}
