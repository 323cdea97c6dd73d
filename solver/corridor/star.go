package corridor

import (
	"math/rand/v2"
	"slices"

	"rockpool/model"
	"rockpool/solver"
)

// The sides of the boards that Star can fill. A wider arm would not fit a frontier.
const (
	SmallestStar = 7
	LargestStar  = 28
)

// arm is one corridor of a star. It starts with a step from the hub, and takes the cells
// that lie most in its direction.
type arm struct{ step, direction model.Cell }

// pull says how far a cell, given by its offset from the hub, lies in the arm's direction.
func (a arm) pull(offset model.Cell) int {
	return offset.Row*a.direction.Row + offset.Col*a.direction.Col
}

// stars are the ways to share the board among arms.
var stars = [][]arm{
	{
		{step: up, direction: model.Cell{Row: -7, Col: -7}},
		{step: right, direction: model.Cell{Row: -7, Col: 7}},
		{step: down, direction: model.Cell{Row: 7, Col: 7}},
		{step: left, direction: model.Cell{Row: 7, Col: -7}},
	},
	{
		{step: up, direction: model.Cell{Row: -9}},
		{step: right, direction: model.Cell{Col: 9}},
		{step: down, direction: model.Cell{Row: 9}},
		{step: left, direction: model.Cell{Col: -9}},
	},
	{
		{step: up, direction: model.Cell{Row: -9}},
		{step: right, direction: model.Cell{Row: 5, Col: 8}},
		{step: left, direction: model.Cell{Row: 5, Col: -8}},
	},
}

var (
	up    = model.Cell{Row: -1}
	left  = model.Cell{Col: -1}
	right = model.Cell{Col: 1}
	down  = model.Cell{Row: 1}
)

// Star returns three or four long corridors that meet in the middle and touch nowhere else,
// each from the hub outwards. Each step of effort doubles the beam.
func Star(rng *rand.Rand, size model.Size, effort int) (hub model.Cell, arms [][]model.Cell) {
	hub = model.Cell{Row: (size.Rows - rng.IntN(2)) / 2, Col: (size.Cols - rng.IntN(2)) / 2}
	star := solver.Pick(rng, stars...)
	open := make([]bool, size.Area())
	open[size.Index(hub)] = true
	for _, arm := range star {
		open[size.Index(hub.Plus(arm.step))] = true
	}
	arms = make([][]model.Cell, len(star))
	for _, k := range rng.Perm(len(star)) {
		first := hub.Plus(star[k].step)
		other := func(c model.Cell) bool { return open[size.Index(c)] && c != first }
		sector := slices.DeleteFunc(sectorOf(star[k], star, hub, size), func(c model.Cell) bool {
			return open[size.Index(c)] || slices.ContainsFunc(slices.Collect(size.Neighbours(c)), other)
		})
		path := make([]bool, size.Area())
		path[size.Index(hub)] = true
		path[size.Index(first)] = true
		Refill(rng, size, path, Sweep(size, size, sector), narrowestBeam<<min(effort, 2))
		arms[k] = follow(size, path, hub)
		for _, c := range arms[k] {
			open[size.Index(c)] = true
		}
	}
	return hub, arms
}

// follow lists a corridor's cells after one of its ends. It clears them as it goes.
func follow(size model.Size, path []bool, end model.Cell) (cells []model.Cell) {
	for path[size.Index(end)] {
		path[size.Index(end)] = false
		for next := range size.Neighbours(end) {
			if path[size.Index(next)] {
				cells = append(cells, next)
				end = next
				break
			}
		}
	}
	return cells
}

// sectorOf lists the cells that an arm may use: those that no other arm pulls much harder.
func sectorOf(own arm, star []arm, hub model.Cell, size model.Size) []model.Cell {
	const overlap = 8
	return slices.DeleteFunc(model.Rect{Size: size}.Cells(), func(c model.Cell) bool {
		offset := c.Minus(hub)
		return slices.ContainsFunc(star, func(other arm) bool { return other.pull(offset) > own.pull(offset)+overlap })
	})
}
