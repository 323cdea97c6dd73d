package search

import (
	"slices"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/solver"
)

// valueMoves are the kinds of edit to one entry of a field, or from it on.
var valueMoves = []func(m *mutator, values model.Values, field, index int){
	(*mutator).redrawEntry, (*mutator).repeatEntries, (*mutator).resizeLists,
}

// changeValues makes a move at a random entry, and reports whether that changed anything.
func (m *mutator) changeValues(move func(m *mutator, values model.Values, field, index int)) bool {
	values := m.spec.ValuesOf(m.board)
	field := m.rng.IntN(len(values))
	move(m, values, field, m.rng.IntN(max(1, len(values[field]))))
	m.board = m.board.WithValues(values)
	return m.board != m.before
}

func (m *mutator) redrawEntry(values model.Values, field, index int) {
	if len(values[field]) > 0 {
		values[field][index] = edit.DrawValue(m.spec, m.Size, values, field, index, m.rng)
	}
}

// repeatEntries fills a stretch of the lists of one count with its first few entries.
func (m *mutator) repeatEntries(values model.Values, field, index int) {
	const longestPeriod = 8
	count := len(values[field])
	if count < 2 {
		return
	}
	period := m.span(longestPeriod)
	end := solver.Pick(m.rng, count, min(count, index+period+m.span(count)))
	for _, list := range edit.GroupOf(m.spec, field) {
		for i := index + period; i < end; i++ {
			values[list][i] = values[list][i-period]
		}
	}
}

// resizeLists gives the lists of one count another length, often the greatest, by going round them again.
func (m *mutator) resizeLists(values model.Values, field, _ int) {
	const longest = 1 << 20
	if !m.spec.Fields[field].List {
		return
	}
	bounds := m.spec.LengthBounds(m.Size, values, field)
	count := int64(len(values[field]))
	step := int64(m.span(int(count) + 1))
	length := int(bounds.Clamp(solver.Pick(m.rng, longest, count+step, count-step)))
	for _, list := range edit.GroupOf(m.spec, field) {
		if count == 0 {
			values[list] = append(values[list], edit.DrawValue(m.spec, m.Size, values, list, 0, m.rng))
		}
		values[list] = slices.Repeat(values[list], length/len(values[list])+1)[:length]
	}
}
