package picture

import (
	"image"
	"math/bits"

	"rockpool/model"
)

// stretch is a straight part of a route along one row or column, or else a single diagonal step or jump.
type stretch struct {
	from, to model.Cell
	tick     int // at from
	steps    int
	lane     int
	rival    bool
}

func (st stretch) isFlat() bool    { return st.from.Row == st.to.Row }
func (st stretch) isUpright() bool { return st.from.Col == st.to.Col && !st.isFlat() }

// lanes keeps apart the stretches that share a cell of one row or column, as a map of railways does.
type lanes struct {
	shown      model.Rect
	taken      [][2]uint64 // the lanes of each cell in view, along its row and along its column
	rows, cols []int       // how many lanes each of those in view has
}

func newLanes(shown model.Rect) *lanes {
	return &lanes{
		shown: shown,
		taken: make([][2]uint64, shown.Size.Area()),
		rows:  make([]int, shown.Size.Rows),
		cols:  make([]int, shown.Size.Cols),
	}
}

// assign gives a stretch the first lane that is free all along it.
func (l *lanes) assign(st *stretch) {
	const lastLane = 63
	part := model.Span(st.from.Minus(l.shown.Corner), st.to.Minus(l.shown.Corner)).Within(l.shown.Size)
	if part.Empty() || !st.isFlat() && !st.isUpright() {
		return
	}
	axis, count := 0, &l.rows[part.Corner.Row]
	if st.isUpright() {
		axis, count = 1, &l.cols[part.Corner.Col]
	}
	cells := part.Cells()
	var used uint64
	for _, c := range cells {
		used |= l.taken[l.shown.Size.Index(c)][axis]
	}
	st.lane = min(bits.TrailingZeros64(^used), lastLane)
	for _, c := range cells {
		l.taken[l.shown.Size.Index(c)][axis] |= 1 << st.lane
	}
	*count = max(*count, st.lane+1)
}

// shift is how far a stretch lies from the middle of its row or column. Its lanes are so many
// pixels apart, or fewer if they would not fit a band.
func (l *lanes) shift(st stretch, apart, band int) image.Point {
	at := st.from.Minus(l.shown.Corner)
	within := func(counts []int, line int) int {
		if line < 0 || line >= len(counts) || counts[line] < 2 {
			return 0
		}
		breadth := min(band, apart*(counts[line]-1))
		return breadth*st.lane/(counts[line]-1) - breadth/2
	}
	switch {
	case st.isFlat():
		return image.Pt(0, within(l.rows, at.Row))
	case st.isUpright():
		return image.Pt(within(l.cols, at.Col), 0)
	}
	return image.Point{}
}
