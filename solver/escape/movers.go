package escape

import (
	"bytes"
	"strings"

	"rockpool/model"
	"rockpool/solver"
)

// flooded stands for ground that the water has reached. No input holds it.
const flooded = '~'

var (
	// terrainTiles are the tiles that a board may have any number of.
	terrainTiles = []solver.MetTile{
		{Symbol: ground, Name: "escape.tile.ground"},
		{Symbol: water, Name: "escape.cell.source"},
		{Symbol: rock, Name: "escape.tile.rock"},
	}
	metTiles = append([]solver.MetTile{
		{Symbol: flooded, Name: "escape.cell.flooded"},
		{Symbol: hedgehog, Name: "cell.start"},
		{Symbol: den, Name: "escape.cell.den"},
	}, terrainTiles...)
)

var movers = []solver.Mover{
	{
		Name:  "escape.mover.hedgehog",
		Tiles: metTiles,
		Alike: []string{string([]byte{rock, water, flooded})},
		Harmless: []solver.Confusion{
			// A shortest route never returns to the start.
			{Tile: hedgehog, TakenFor: ground},
			{Tile: hedgehog, TakenFor: rock},
			// Nothing is flooded yet when the hedgehog sets out.
			{Tile: flooded, TakenFor: hedgehog},
		},
		Solve: solveWithConfusedHedgehog,
	},
	{
		Name:  "escape.mover.water",
		Tiles: metTiles,
		Alike: []string{string([]byte{ground, hedgehog}), string([]byte{rock, den}), string([]byte{water, flooded})},
		// Water that passes the start is behind the hedgehog, and can never overtake it.
		Harmless: []solver.Confusion{{Tile: hedgehog, TakenFor: rock}},
		Solve:    solveWithConfusedWater,
	},
	{Name: "escape.mover.both", Tiles: terrainTiles, Solve: solveMisread},
}

func solveWithConfusedHedgehog(b model.Board, c solver.Confusion) model.Score {
	if c.Tile == hedgehog && c.TakenFor == den {
		return 0
	}
	if c.Tile == den {
		return model.Impossible
	}
	if !meets(b, c.Tile) {
		return runRight(b).outcome.Answer
	}
	if c.Tile == flooded && c.TakenFor == ground { // only the springs themselves are in its way
		return solveMisread(b, solver.Confusion{Tile: water, TakenFor: rock})
	}
	walk := func(s *simulation) {
		// A program keeps the last start that it reads.
		if last := bytes.LastIndexByte(s.cells, c.Tile); c.TakenFor == hedgehog && last >= 0 {
			s.start = last
		}
		s.search()
	}
	mayEnter := func(s *simulation, from, to int) bool {
		minute := s.arrives[from] + 1
		switch c.Seen(s.tileAt(to, minute)) {
		case den:
			s.goal = to
			return true
		case ground:
			return to != s.goal && (s.cells[to] != water || s.floodFromAround(to) > minute)
		}
		return false
	}
	confused := rules{walk: walk, mayEnter: mayEnter}
	if c.TakenFor == ground && c.Tile != rock {
		confused.effect = dries
	}
	return confused.run(b, false).Answer
}

// meets reports whether a tile is ever on the board.
func meets(b model.Board, tile byte) bool {
	if tile == flooded {
		tile = water
	}
	return strings.IndexByte(b.Symbols(), tile) >= 0
}

// tileAt returns what the hedgehog finds in a cell in some minute.
func (s *simulation) tileAt(at int, minute int32) byte {
	if s.cells[at] != water && s.floods[at] <= minute {
		return flooded
	}
	return s.cells[at]
}

// floodFromAround returns the minute in which a cell would flood if it were ground.
func (s *simulation) floodFromAround(at int) int32 {
	first := int32(dry)
	for _, neighbour := range s.around(at) {
		first = min(first, s.floods[neighbour])
	}
	return first + 1
}

func solveWithConfusedWater(b model.Board, c solver.Confusion) model.Score {
	if c.TakenFor == water && c.Tile == rock { // the hedgehog can enter neither
		return solveMisread(b, c)
	}
	if c.TakenFor == water { // in one minute the water is all around the start, or the den
		if runRight(b).outcome.Answer == 1 {
			return 1
		}
		return model.Impossible
	}
	flood := func(s *simulation) {
		if c.Tile != water {
			s.spread(s.springs...)
		}
	}
	waterEnters := func(s *simulation, from, to int) bool {
		if c.Tile == flooded && s.cells[from] != water {
			return false
		}
		seen := c.Seen(s.cells[to])
		return seen != rock && seen != den
	}
	confused := rules{flood: flood, waterEnters: waterEnters, effect: hinders}
	if c.Tile == water || c.Tile == flooded || c.TakenFor == rock {
		confused.effect = dries
	}
	return confused.run(b, false).Answer
}

// solveMisread has hedgehog and water make the same mistake, as when the input is read wrongly.
func solveMisread(b model.Board, c solver.Confusion) model.Score {
	var seen [256]byte // a table, as a test for each cell is often mispredicted
	for _, tile := range metTiles {
		seen[tile.Symbol] = c.Seen(tile.Symbol)
	}
	misread := b.Sketch()
	for i, symbol := range misread.Symbols {
		misread.Symbols[i] = seen[symbol]
	}
	return solve(misread.Peek())
}
