package search

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"rockpool/model"
	"rockpool/model/edit"
)

// hint makes a board that is worth trying early.
type hint func(*rand.Rand) model.Board

// contest returns the best board that the workers find. If the board is so large that few runs fit
// in the time, they first learn on a small one what to build.
func (r Request) contest(ctx context.Context, m merit, enough int) model.Board {
	const smallSide = 24 // which motifs of most periods divide
	small := r.Puzzle.Fit(model.Size{Rows: min(smallSide, r.From.Rows), Cols: min(smallSide, r.From.Cols)})
	if r.Puzzle.Engine == nil && r.Puzzle.Construct != nil && 8*small.Area() < r.From.Area() {
		began := time.Now()
		r.hints = r.scout(ctx, m, enough, small)
		r.Budget -= time.Since(began)
	}
	return r.race(ctx, m, enough, compete).best
}

// scout searches at a small size. Its hints build the best fresh boards anew at the
// full size, from their seeds, and enlarge the winner.
func (r Request) scout(ctx context.Context, m merit, enough int, size model.Size) []hint {
	small := Request{Puzzle: r.Puzzle, From: edit.Starter(r.Puzzle.Spec, size), Values: true, Seed: r.Seed}
	small.Budget = min(r.Budget/6, 10*time.Second)
	small.examiner = &examiner{puzzle: r.Puzzle, wanted: r.examiner.wanted}
	found := small.race(ctx, m, enough, compete)
	var hints []hint
	for _, seed := range found.field.promising() {
		hints = append(hints, func(*rand.Rand) model.Board { return r.build(seed, 0) })
	}
	for i, source := range []func(at, from, to int) int{tiled, stretched, scaled} {
		enlarge := func(rng *rand.Rand) model.Board { return r.enlarged(rng, found.best, source) }
		hints = slices.Insert(hints, min(len(hints), 4*(i+1)), enlarge)
	}
	return hints
}

// These say from which row or column of a small board a large one takes each of its own.
func tiled(at, from, _ int) int   { return at % from }
func scaled(at, from, to int) int { return at * from / to }

// stretched repeats the two middle lines, so that the edges stay edges.
func stretched(at, from, to int) int {
	middle := from / 2
	if at < middle || at-(to-from) >= middle {
		return min(at, max(at-(to-from), middle-1))
	}
	return max(0, middle-2+(at-middle)%2)
}

// enlarged reads a small board into the full size. Each unique tile keeps its place in proportion.
func (r Request) enlarged(rng *rand.Rand, small model.Board, source func(at, from, to int) int) model.Board {
	spec := r.Puzzle.Spec
	size := r.From.Size
	s := model.Filled(size, spec.Blank()).Sketch()
	for index := range size.Area() {
		c := size.Cell(index)
		c = model.Cell{Row: source(c.Row, small.Rows, size.Rows), Col: source(c.Col, small.Cols, size.Cols)}
		if symbol := small.At(small.Clamp(c)); !spec.IsUnique(symbol) {
			s.Set(index, symbol)
		}
	}
	for _, symbol := range spec.UniqueSymbols() {
		if at, found := edit.Locate(spec, small, symbol); found {
			row := at.Row * (size.Rows - 1) / max(1, small.Rows-1)
			col := at.Col * (size.Cols - 1) / max(1, small.Cols-1)
			s.Put(model.Cell{Row: row, Col: col}, small.At(at))
		}
	}
	b, _ := edit.Repair(spec, s.Peek().WithValuesOf(small), rng)
	return b
}
