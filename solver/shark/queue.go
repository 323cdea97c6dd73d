package shark

import (
	"slices"

	"rockpool/model"
)

// queue is what the last search with a queue, as contestants write it, left behind.
type queue struct {
	cells, prey    []uint // in the order found
	distance, from [cellNumbers]uint16
}

// byWay holds a set of cells for each of the four ways in.
type byWay [len(model.Steps)]*layer

func everyWay(cells *layer) byWay { return byWay{cells, cells, cells, cells} }

// around returns a cell's neighbours. Those beyond an edge have numbers that no cell has.
func around(at uint) [4]uint {
	return [4]uint{(at - stride) % cellNumbers, (at - 1) % cellNumbers, at + 1, at + stride}
}

// searchQueue finds the nearest edible fish, where what is open and what is edible may depend on the way in.
func (s *simulation) searchQueue(open, edible byWay) (m meal) {
	q := &s.queue
	var seen [cellNumbers]bool
	seen[s.at] = true
	q.distance[s.at] = 0
	q.prey = q.prey[:0]
	cells := q.cells[:0]
	cells = append(cells, s.at)
	for head := 0; head < len(cells); head++ {
		at := cells[head] % cellNumbers
		distance := q.distance[at] + 1
		if m.distance != 0 && int(distance) > m.distance {
			break
		}
		for way, to := range around(at) {
			to %= cellNumbers
			if seen[to] || !open[way].has(to) {
				continue
			}
			seen[to] = true
			q.distance[to] = distance
			q.from[to] = uint16(at)
			cells = append(cells, to)
			if edible[way].has(to) {
				q.prey = append(q.prey, to)
				m.distance = int(distance)
				m.colour = to & 1
				m.candidates[to>>7] |= 1 << (to >> 1 & 63)
			}
		}
	}
	q.cells = cells
	return m
}

// nearestByQueue is nearest, and leaves the queue behind.
func (s *simulation) nearestByQueue() meal {
	return s.searchQueue(everyWay(&s.open), everyWay(&s.edible))
}

func (s *simulation) wayTo(target uint) []model.Cell {
	var wanted layer
	wanted.add(target)
	s.searchQueue(everyWay(&s.open), everyWay(&wanted))
	var way []model.Cell
	for at := target; at != s.at; at = uint(s.queue.from[at]) {
		way = append(way, cellOf(at))
	}
	slices.Reverse(way)
	return way
}

// sight is what is open and what is edible for each way in. It counts only if it varies.
type sight struct {
	varies       bool
	open, edible [len(model.Steps)]layer
}

func (s *simulation) nearestInSight() meal {
	var open, edible byWay
	for way := range open {
		s.sight.open[way].add(s.at)
		s.sight.edible[way].remove(s.at)
		open[way] = &s.sight.open[way]
		edible[way] = &s.sight.edible[way]
	}
	return s.searchQueue(open, edible)
}
