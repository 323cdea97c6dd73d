package generate

import (
	"math"
	"math/rand/v2"
	"slices"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/model/format"
	"rockpool/solver"
	"rockpool/solver/terrain"
)

// Look is the kind of shape that a design has, as its catalogue code.
type Look string

// The looks.
const (
	Scatter  Look = "look.scatter"
	Field    Look = "look.field"
	Pattern  Look = "look.pattern"
	Maze     Look = "look.maze"
	Corridor Look = "look.corridor"
	Caves    Look = "look.caves"
	Trail    Look = "look.trail"
	Braid    Look = "look.braid"
	Slope    Look = "look.slope"
	Course   Look = "look.course" // whatever the puzzle constructs for a long answer
)

// Design is a board that can be drawn at any size, with the same shape, roles and twists. So a search
// can try thousands on small boards, and draw only the best ones large.
type Design struct {
	Look   Look
	puzzle *solver.Puzzle
	seed   uint64
}

// NewDesign picks one at random.
func NewDesign(p *solver.Puzzle, rng *rand.Rand) Design {
	looks := []Look{
		Scatter, Scatter, Scatter, Scatter, Scatter,
		Field, Field, Pattern, Maze, Corridor, Corridor, Caves, Trail, Braid,
	}
	if len(drawer{p.Spec}.scales()) > 0 {
		looks = append(looks, Slope, Slope)
	}
	if p.Own() && p.Construct != nil {
		looks = append(looks, Course)
	}
	return Design{Look: solver.Pick(rng, looks...), puzzle: p, seed: rng.Uint64()}
}

// Draw gives the cells and the values. They may break a rule: see edit.Repair.
func (d Design) Draw(size model.Size) model.Board {
	s := stage{drawer: drawer{d.puzzle.Spec}, choices: solver.NewRand(d.seed, 0)}
	if d.Look == Course {
		return d.puzzle.Construct(s.choices, size, 0)
	}
	b := edit.DrawValues(s.Spec, s.framing(d.Look, size), s.part())
	for range solver.Pick(s.choices, 0, 0, 1, 1, 2, 3) {
		b = Twisted(s.Spec, s.part(), b)
	}
	return s.inProportion(s.part(), b)
}

// stage draws one design. No choice depends on the size, as each part has random numbers of its own.
type stage struct {
	drawer
	choices *rand.Rand
}

func (s stage) part() *rand.Rand { return fork(s.choices) }

func fork(rng *rand.Rand) *rand.Rand { return solver.NewRand(rng.Uint64(), 0) }

// framing mostly draws on the whole board. Where a rule allows a tile only a part of the largest, it
// often draws in a block of that size, as the repair would tear a larger shape apart.
func (s stage) framing(look Look, size model.Size) model.Board {
	const whole = 1000
	share := solver.Pick(s.choices, whole, whole, whole, whole, whole, whole, whole, solver.Between(s.choices, 300, 950))
	if scarce := s.scarceShares(whole); len(scarce) > 0 && s.choices.IntN(3) > 0 {
		share = solver.Pick(s.choices, scarce...)
	}
	inner := model.Size{Rows: max(1, size.Rows*share/whole), Cols: max(1, size.Cols*share/whole)}
	if share == whole {
		return s.cells(look, size)
	}
	ground, wall := s.roles(s.part())
	around := solver.Pick(s.choices, ground, ground, wall)
	room := model.Size{Rows: size.Rows - inner.Rows + 1, Cols: size.Cols - inner.Cols + 1}
	corner := solver.Pick(s.choices, landmark(s.part(), room), model.Cell{Row: room.Rows / 2, Col: room.Cols / 2})
	return edit.Paste(s.Spec, model.Filled(size, around.Symbol), s.cells(look, inner), corner)
}

// scarceShares gives, for each rule that bounds a count well below the largest board's cells,
// the share of a side that so many cells would fill.
func (d drawer) scarceShares(whole int) (shares []int) {
	const fewest = 16
	largest := d.Largest()
	for i := range d.Rules {
		if d.Rules[i].Kind != format.Count {
			continue
		}
		most := d.LoosestCount(&d.Rules[i]).Max
		if most >= fewest && most <= int64(largest.Area()/2) {
			shares = append(shares, int(math.Ceil(float64(whole)*math.Sqrt(float64(most)/float64(largest.Area())))))
		}
	}
	return shares
}

func (s stage) cells(look Look, size model.Size) model.Board {
	switch look {
	case Scatter:
		return s.scatter(size)
	case Field:
		ground := solver.Pick(s.choices, s.common()...)
		return s.cast(model.Filled(size, anySymbol(s.choices, ground)).Sketch(), []format.Tile{ground})
	case Slope:
		t := solver.Pick(s.choices, s.scales()...)
		shade := solver.Pick(s.choices, shaded, stepped)
		return s.cast(shade(s.part(), t, size, slopeLevels(s.part(), size)).Sketch(), []format.Tile{t})
	case Pattern:
		return s.ways(size, lattice)
	case Maze:
		return s.ways(size, terrain.Land.Maze)
	case Caves:
		return s.ways(size, terrain.Land.Caves)
	case Braid:
		return s.ways(size, braid)
	case Trail:
		return s.ways(size, trail)
	}
	return s.ways(size, solver.Pick[shaper](s.choices, terrain.Land.Snake, terrain.Land.Snake, terrain.Land.Spiral))
}

// scatter strews some tiles over a ground. One mostly lies as thickly as still leaves ways through.
func (s stage) scatter(size model.Size) model.Board {
	ground, wall := s.roles(s.part())
	sketch := model.Filled(size, ground.Symbol).Sketch()
	s.strew(s.part(), sketch, ground, 100)
	strewn := []format.Tile{ground}
	for _, t := range s.common() {
		percent := solver.Pick(s.choices, 0, 0, 1+s.choices.IntN(5), s.choices.IntN(1+120/len(s.common())))
		if t.Symbol == wall.Symbol {
			percent = solver.Pick(s.choices, solver.Between(s.choices, 20, 45), solver.Between(s.choices, 2, 75))
		}
		if percent > 0 && t.Symbol != ground.Symbol {
			s.strew(s.part(), sketch, t, percent)
			strewn = append(strewn, t)
		}
	}
	return s.cast(sketch, strewn)
}

// ways gives a terrain's ways and walls their tiles. Now and then both are several cells thick.
func (s stage) ways(size model.Size, shape shaper) model.Board {
	thickness := solver.Pick(s.choices, 1, 1, 1, 1, 2, 3)
	thick := func(l terrain.Land, rng *rand.Rand, size model.Size) model.Sketch {
		coarse := model.Size{Rows: (size.Rows + thickness - 1) / thickness, Cols: (size.Cols + thickness - 1) / thickness}
		return stretched(shape(l, rng, coarse).Peek(), size)
	}
	plan, ends := s.plan(s.part(), size, thick)
	open, wall := s.roles(s.part())
	sketch := s.built(s.part(), plan, open, wall)
	if ending := s.part(); ends == nil && size.Area() > 1 && len(s.Tiles) > 2 {
		from, to := stencil.Ends(ending, plan)
		ends = []model.Cell{from, to}
	}
	if s.choices.IntN(3) == 0 {
		s.strewOver(s.part(), sketch, wall, 100, func(index int) bool { return plan.Get(index) == stencil.Wall })
	}
	return s.cast(sketch, []format.Tile{open, wall}, ends...)
}

// cast places the tiles that have no role yet. Any of them may be a start or a goal, so they
// are often single, and go to the given cells or to landmarks.
func (s stage) cast(sketch model.Sketch, placed []format.Tile, spots ...model.Cell) model.Board {
	var singles []format.Tile
	for _, t := range s.Tiles {
		if slices.ContainsFunc(placed, func(other format.Tile) bool { return other.Symbol == t.Symbol }) {
			continue
		}
		rng := s.part()
		switch kind := rng.IntN(8); {
		case t.Unique || kind < 3:
			singles = append(singles, t)
		case kind < 5:
			for range solver.Between(rng, 1, 5) {
				sketch.Set(rng.IntN(sketch.Area()), anySymbol(rng, t))
			}
		}
	}
	rng := s.part()
	rng.Shuffle(len(singles), func(i, j int) { singles[i], singles[j] = singles[j], singles[i] })
	var taken []model.Cell
	for i, t := range singles {
		at := landmark(rng, sketch.Size)
		if i == 1 && rng.IntN(2) == 0 {
			at = model.Cell{Row: sketch.Rows - 1, Col: sketch.Cols - 1}.Minus(taken[0])
		}
		if i < len(spots) && rng.IntN(5) > 0 {
			at = spots[i]
		}
		if slices.Contains(taken, at) {
			at = sketch.Cell(rng.IntN(sketch.Area()))
		}
		taken = append(taken, at)
		sketch.Put(at, anySymbol(rng, t))
	}
	return sketch.Peek()
}
