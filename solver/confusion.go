package solver

import (
	"slices"
	"strings"

	"rockpool/model"
)

// Mover is something that moves over a board, and that a program may have take one tile for another.
type Mover struct {
	Name  string // catalogue code
	Tiles []MetTile

	// Alike holds groups of symbols that the rules have it treat in the same way.
	Alike []string
	// Harmless holds the further confusions that can never change an answer.
	Harmless []Confusion

	// Solve returns the answer of a program that is right but for one confusion.
	Solve func(b model.Board, c Confusion) model.Score
}

// MetTile is what a mover can meet: a tile, or a state that no input shows.
type MetTile struct {
	Symbol byte   // as the puzzle's engine has it
	Name   string // catalogue code
}

// Confusion is one tile being taken for another.
type Confusion struct{ Tile, TakenFor byte }

// Seen returns what the confused mover sees in place of a symbol.
func (c Confusion) Seen(symbol byte) byte {
	if symbol == c.Tile {
		return c.TakenFor
	}
	return symbol
}

// Confusions lists the different ways of mistaking a tile that can change an answer.
func (m Mover) Confusions(tile byte) []Confusion {
	var confusions []Confusion
	for _, other := range m.Tiles {
		c := Confusion{Tile: tile, TakenFor: m.firstAlike(other.Symbol)}
		if c.TakenFor != m.firstAlike(tile) && !slices.Contains(m.Harmless, c) && !slices.Contains(confusions, c) {
			confusions = append(confusions, c)
		}
	}
	return confusions
}

func (m Mover) firstAlike(symbol byte) byte {
	for _, group := range m.Alike {
		if strings.IndexByte(group, symbol) >= 0 {
			return group[0]
		}
	}
	return symbol
}

// ConfusionSituations has a situation for each mover and tile: a board that catches every
// confusion of that tile. A situation for each pair of tiles would make the report too long to read.
func ConfusionSituations(movers ...Mover) []Situation {
	var all []Situation
	for _, mover := range movers {
		for _, tile := range mover.Tiles {
			confusions := mover.Confusions(tile.Symbol)
			slices.Reverse(confusions) // terrain comes last, and is the likeliest to settle the matter
			all = append(all, Situation{
				Name: model.Say("situation.confusion", model.Say(mover.Name), model.Say(tile.Name)),
				Holds: func(b model.Board, answer model.Score) bool {
					escapes := func(c Confusion) bool { return mover.Solve(b, c) == answer }
					return !slices.ContainsFunc(confusions, escapes)
				},
			})
		}
	}
	return all
}
