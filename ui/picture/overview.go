package picture

import (
	"encoding/binary"
	"image"
	"image/color"

	"rockpool/model"
)

// paintColours paints cells that are too small for their pictures.
func (s *sheet) paintColours(dst *image.RGBA, rows, cols []band) {
	if len(cols) == 0 {
		return
	}
	const rowsAtOnce = 64 // a million cells take several milliseconds, so the cores share them
	model.InParallel((len(rows)+rowsAtOnce-1)/rowsAtOnce, func(part int) {
		for _, row := range rows[part*rowsAtOnce : min((part+1)*rowsAtOnce, len(rows))] {
			s.paintStrip(dst, row, cols)
		}
	})
}

func (s *sheet) paintStrip(dst *image.RGBA, row band, cols []band) {
	strip := boxOf(row, cols[0]).Union(boxOf(row, cols[len(cols)-1])).Intersect(dst.Rect)
	line := rowOf(dst, strip, strip.Min.Y)
	for _, col := range cols {
		c := s.colourOfCells(row, col)
		for x := max(col.from, strip.Min.X); x < min(col.to, strip.Max.X); x++ {
			*(*[4]uint8)(line[4*(x-strip.Min.X):]) = [4]uint8{c.R, c.G, c.B, 255}
		}
	}
	for y := strip.Min.Y + 1; y < strip.Max.Y; y++ {
		copy(rowOf(dst, strip, y), line)
	}
}

// colourOfCells is half their mean and half the middle of their extremes. The mean shows how dense
// a tile is, and the extremes keep one odd cell among thousands in sight.
func (s *sheet) colourOfCells(row, col band) color.NRGBA {
	symbols := s.Board.Symbols()
	wide := s.Board.Wide()
	rowStep := s.stride(row)
	colStep := s.stride(col)
	red, green, blue := emptyTally, emptyTally, emptyTally
	count := uint32(0)
	for r := row.first; r < row.end; r += rowStep {
		start := r * s.Board.Cols
		for index := start + col.first; index < start+col.end; index += colStep {
			c := s.looks.narrow[symbols[index]]
			if wide {
				c = s.looks.wideColour(symbols[4*index:])
			}
			red = red.with(c.R)
			green = green.with(c.G)
			blue = blue.with(c.B)
			count++
		}
	}
	return color.NRGBA{R: red.level(count), G: green.level(count), B: blue.level(count), A: 255}
}

func (all *looks) wideColour(from string) color.NRGBA {
	symbol := model.Symbol(binary.LittleEndian.Uint32([]byte(from[:4])))
	return all.of(symbol).colourOf(symbol)
}

func (s *sheet) stride(b band) int {
	if s.samples == 0 {
		return 1
	}
	return (b.end-b.first)/s.samples | 1 // odd, so that the samples do not all miss the walls of a maze
}

// tally sums up one channel of some colours.
type tally struct{ sum, least, most uint32 }

var emptyTally = tally{least: 255}

func (t tally) with(value uint8) tally {
	v := uint32(value)
	return tally{sum: t.sum + v, least: min(t.least, v), most: max(t.most, v)}
}

func (t tally) level(count uint32) uint8 {
	if t.least == t.most {
		return uint8(t.least)
	}
	return uint8((2*t.sum/count + t.least + t.most) / 4)
}
