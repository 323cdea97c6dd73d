package strength

import (
	"time"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/solver"
	"rockpool/solver/generate"
	"rockpool/solver/search"
)

func (l *lane) sizeOf(c class) model.Size {
	p := l.Puzzle
	side := func(least, most int) int { return solver.Between(l.rng, least, most) }
	switch c {
	case tiny:
		short := side(1, 4)
		long := side(short, min(10, 20/short))
		return p.Fit(solver.Pick(l.rng, model.Size{Rows: short, Cols: long}, model.Size{Rows: long, Cols: short}))
	case readable:
		return p.Fit(model.Size{Rows: side(3, readableSide), Cols: side(4, readableSide)})
	case medium:
		longest := solver.Pick(l.rng, 10, 14, 22)
		return p.Fit(model.Size{Rows: side(longest/3, longest), Cols: side(longest/2, longest)})
	case large:
		return p.Fit(model.Size{Rows: side(20, 110), Cols: side(20, 110)})
	case rehearsal:
		return l.rehearsalSize()
	}
	size := p.Largest()
	if l.rng.IntN(5) == 0 && min(size.Rows, size.Cols) > 2 {
		return p.Fit(model.Size{Rows: size.Rows - l.rng.IntN(2), Cols: size.Cols - l.rng.IntN(2)})
	}
	return size
}

func (l *lane) mended(b model.Board) model.Board {
	b, _ = edit.Repair(l.Puzzle.Spec, b, l.rng)
	return b
}

// drawn is a fresh design.
func (l *lane) drawn(c class) candidate {
	drawn := l.designed(generate.NewDesign(l.Puzzle, l.rng), l.sizeOf(c))
	drawn.rehearsing = c == rehearsal
	if !drawn.rehearsing && l.rng.IntN(2) == 0 {
		drawn.input = l.paged(drawn.input.First(), c)
	}
	return drawn
}

func (l *lane) designed(d generate.Design, size model.Size) candidate {
	return candidate{input: l.Puzzle.Alone(l.mended(d.Draw(size))), design: d}
}

// paged has other boards follow the first, if the puzzle repeats: fresh ones, and those of the pool.
func (l *lane) paged(first model.Board, c class) model.Input {
	spec := l.Puzzle.Spec
	if !spec.Repeats {
		return first.Input()
	}
	size := func() model.Size { return l.sizeOf(min(c, solver.Pick(l.rng, readable, medium, largest))) }
	draw := func(size model.Size) model.Board {
		if p := l.parent(min(c, solver.Pick(l.rng, readable, medium, largest))); p != nil && l.rng.IntN(2) == 0 {
			return solver.Pick(l.rng, p.Input.Boards()...)
		}
		return l.mended(generate.NewDesign(l.Puzzle, l.rng).Draw(size))
	}
	return search.Paged(spec, l.rng, first, draw, size)
}

// parent picks a kept input of a class, mostly one that few others can stand in for. It may give nil.
func (l *lane) parent(c class) *Profile {
	const looks = 12
	var best *Profile
	bestRarity := -1
	for range looks {
		var p *Profile
		if len(l.records) > 0 && l.rng.IntN(2) == 0 {
			p = l.best[solver.Pick(l.rng, l.records...)]
		} else if len(l.keepers) > 0 {
			p = solver.Pick(l.rng, l.keepers...)
		}
		if p == nil || p.class != c {
			continue
		}
		if rarity := l.rng.IntN(1 + l.rarity(p)); rarity > bestRarity {
			best = p
			bestRarity = rarity
		}
	}
	return best
}

func (l *lane) rarity(p *Profile) int {
	rarest := 0
	for _, g := range l.aims {
		if p.results[g] == met {
			rarest = max(rarest, min(l.hardness(g), 200))
		}
	}
	if solver.Trivial(p.Answer) {
		return 2 + rarest/3
	}
	return 16 + rarest
}

// varied changes one board of a kept input: mostly a few cells, and else coarsely or in size.
func (l *lane) varied(parent *Profile) candidate {
	if parent == nil {
		return l.drawn(solver.Pick(l.rng, readable, medium))
	}
	spec := l.Puzzle.Spec
	in := parent.Input
	page := l.rng.IntN(edit.Pages(in))
	b := edit.Page(in, page)
	switch kind := l.rng.IntN(20); {
	case kind == 0 && spec.Repeats:
		return candidate{input: l.paged(b, parent.class), design: parent.design}
	case kind < 2:
		b = generate.Grown(spec, l.rng, b, l.sizeNear(b.Size, parent.class))
	case kind == 2:
		if other := l.parent(min(parent.class, solver.Pick(l.rng, readable, medium, largest))); other != nil {
			b = generate.Crossed(spec, l.rng, b, other.Input.First())
		}
	case kind == 3:
		b = l.turned(b)
	case kind < 7 || parent.class >= large && l.rehearses():
		b = generate.Twisted(spec, l.rng, b)
	default:
		b = search.Edited(spec, l.rng, b, solver.Pick(l.rng, 1, 1, 1, 2, 3, 1+b.Area()/30))
	}
	in = edit.WithPage(spec, in, page, l.mended(b))
	if in == parent.Input {
		return candidate{}
	}
	return candidate{input: in, design: parent.design}
}

func (l *lane) turned(b model.Board) model.Board {
	symmetry := 1 + l.rng.IntN(edit.Symmetries-1)
	if !l.Puzzle.Allows(model.Size{Rows: b.Cols, Cols: b.Rows}) {
		symmetry &^= edit.Transposed
	}
	return edit.Turn(l.Puzzle.Spec, b, symmetry)
}

// sizeNear is mostly a line more or less, and now and then a size of the next class.
func (l *lane) sizeNear(size model.Size, c class) model.Size {
	if l.rng.IntN(4) == 0 && (c <= readable || !l.rehearses()) {
		return l.sizeOf(min(c+1, largest))
	}
	step := model.Cell{Row: l.rng.IntN(3) - 1, Col: l.rng.IntN(3) - 1}
	return l.Puzzle.Fit(model.Size{Rows: max(1, size.Rows+step.Row), Cols: max(1, size.Cols+step.Col)})
}

// ordinary is a board of the puzzle's own families, or an input of the setter's generator.
func (l *lane) ordinary() candidate {
	p := l.Puzzle
	if p.Generator != nil && l.rng.IntN(2) == 0 {
		in, _ := p.Generator(l.ctx, uint64(l.rng.Int32())) // Generate is the place to hear of its failures
		return candidate{input: in}
	}
	if l.rehearses() {
		return l.drawn(large)
	}
	return candidate{input: p.Alone(l.mended(anySize(p, l.rng)))}
}

// extreme is a board of one of the puzzle's recipes, which reach what no search does.
func (l *lane) extreme() candidate {
	const recipeCost = 4 * time.Millisecond
	p := l.Puzzle
	if len(p.Extremes) == 0 {
		return l.ordinary()
	}
	l.cost += recipeCost
	return candidate{input: solver.Pick(l.rng, p.Extremes...)(l.rng, p.Largest()).Input()}
}
