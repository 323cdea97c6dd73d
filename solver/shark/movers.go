package shark

import (
	"strings"

	"rockpool/model"
	"rockpool/solver"
)

var metTiles = func() (tiles []solver.MetTile) {
	for _, tile := range spec.Tiles[:1+largestFish] {
		tiles = append(tiles, solver.MetTile{Symbol: byte(tile.Symbol), Name: tile.Label.Code})
	}
	return append(tiles, solver.MetTile{Symbol: sharkSymbol, Name: "cell.start"})
}()

// A program tests a cell twice, for the way and for a meal, and may go wrong in either test or in both.
var movers = []solver.Mover{
	{
		Name:  "shark.mover.swimming",
		Tiles: metTiles,
		Alike: []string{string([]model.Symbol{sea, fish(1), fish(startSize), sharkSymbol})},
		Solve: func(b model.Board, c solver.Confusion) model.Score {
			return solveConfused(b, c, solver.Confusion{})
		},
	},
	{
		Name:  "shark.mover.eating",
		Tiles: metTiles,
		Alike: []string{string([]byte{sea, sharkSymbol})},
		Solve: func(b model.Board, c solver.Confusion) model.Score {
			return solveConfused(b, solver.Confusion{}, c)
		},
	},
	{
		Name:     "shark.mover.both",
		Tiles:    metTiles,
		Harmless: []solver.Confusion{{Tile: sharkSymbol, TakenFor: sea}}, // which is the rule
		Solve:    solveMisread,
	},
}

func solveMisread(b model.Board, c solver.Confusion) model.Score {
	if c.TakenFor != sharkSymbol {
		return solveConfused(b, c, c)
	}
	// A program keeps the last start that it reads, and empties them all.
	last := strings.LastIndexAny(b.Symbols(), string([]byte{c.Tile, sharkSymbol}))
	misread := b.Sketch()
	for i, symbol := range misread.Symbols {
		if c.Seen(symbol) == sharkSymbol {
			misread.Symbols[i] = sea
		}
	}
	misread.Symbols[last] = sharkSymbol
	return solve(misread.Peek())
}

// solveConfused runs the engine, but decides for itself what each growth opens and makes edible.
func solveConfused(b model.Board, swimming, eating solver.Confusion) model.Score {
	h := outsetOf(b).first
	// The start cell gets size 7, which three binary digits can hold and no fish has.
	for digit := range h.digits {
		h.digits[digit].add(h.at)
	}
	h.open = layer{}
	h.edible = layer{}
	for {
		// A tile's index is its size in the engine's digits, and the start cell's is 7.
		for digits, tile := range metTiles {
			passedFrom := max(startSize, fishSize(swimming.Seen(tile.Symbol)))
			if h.size == passedFrom {
				h.admit(&h.open, digits)
			}
			prey := fishSize(eating.Seen(tile.Symbol))
			if prey > 0 && h.size == max(passedFrom, prey+1) {
				h.admit(&h.edible, digits)
			}
		}
		if !h.eatUntilFull(nil) {
			return model.Score(h.seconds)
		}
		h.size++
		h.hunger = h.size
	}
}

// fishSize is 0 for a cell with no fish.
func fishSize(symbol byte) int {
	if symbol == sharkSymbol {
		return 0
	}
	return int(symbol - sea)
}
