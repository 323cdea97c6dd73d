package generate

import (
	"math/rand/v2"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/model/format"
	"rockpool/solver"
)

// End is where in its bounds a number is to lie.
type End int

// The ends.
const (
	AsItIs End = iota
	Lowest
	Highest
	Anywhere
)

// reach is beyond every bound that a setter means, and longestList beyond every list's length.
const (
	reach       = 1 << 62
	longestList = 1 << 20
)

// Of returns an end of a range, or false if nothing bounds it there.
func (e End) Of(r format.Range) (int64, bool) {
	if e == Lowest {
		return r.Min, r.Min > -reach
	}
	return r.Max, e == Highest && r.Max < reach
}

// OfLength is Of for the length of a list.
func (e End) OfLength(r format.Range) (int64, bool) {
	length, bounded := e.Of(format.Range{Min: max(0, r.Min), Max: r.Max})
	return length, bounded && length <= longestList
}

// Pull says where a field's length and its values are to lie.
type Pull func(field int) (length, value End)

// Pulled moves a board's numbers and lists to the ends of their bounds. It may break a rule.
func Pulled(spec *format.Spec, rng *rand.Rand, b model.Board, pull Pull) model.Board {
	before := spec.ValuesOf(b)
	values := make(model.Values, len(spec.Fields))
	for field, f := range spec.Fields {
		lengthEnd, end := pull(field)
		length := int64(len(before[field]))
		if f.List {
			length = pulledLength(rng, spec.LengthBounds(b.Size, values, field), length, lengthEnd)
		}
		values[field] = make([]int64, length)
		for index := range values[field] {
			bounds := spec.BoundsAt(b.Size, values, field, index)
			value, bounded := end.Of(bounds)
			switch {
			case bounded && !f.Letter:
			case end == AsItIs && index < len(before[field]) && bounds.Has(before[field][index]):
				value = before[field][index]
			default:
				value = edit.DrawValue(spec, b.Size, values, field, index, rng)
			}
			values[field][index] = value
		}
	}
	return b.WithValues(values)
}

func pulledLength(rng *rand.Rand, bounds format.Range, length int64, end End) int64 {
	if pulled, bounded := end.OfLength(bounds); bounded {
		return max(0, pulled)
	}
	if end == Anywhere {
		length = solver.Pick(rng, length/2, length+1, 2*length, rng.Int64N(1<<rng.IntN(11)))
	}
	return max(0, bounds.Clamp(min(length, longestList)))
}

// inProportion often makes a number whose bounds dwarf the board a fraction of its longer side. As a reach
// or a budget, most values of such a range would act like no limit at all.
func (d drawer) inProportion(rng *rand.Rand, b model.Board) model.Board {
	side := int64(max(b.Rows, b.Cols))
	values := d.ValuesOf(b)
	for field, f := range d.Fields {
		parts := solver.Pick[int64](rng, 0, 0, 0, 0, 2, 3, 4, 8)
		if f.List || f.Letter || parts == 0 {
			continue
		}
		if bounds := d.BoundsAt(b.Size, values, field, 0); bounds.Max > side {
			values[field][0] = bounds.Clamp(max(2, side/parts))
			b = b.WithValues(values)
		}
	}
	return b
}

// revalued pulls one field somewhere, or has a list repeat its start, which often makes a walk go round.
func (d drawer) revalued(rng *rand.Rand, b model.Board) model.Board {
	chosen := rng.IntN(len(d.Fields))
	length := solver.Pick(rng, AsItIs, Lowest, Highest, Anywhere, Anywhere)
	value := solver.Pick(rng, AsItIs, AsItIs, Lowest, Highest, Anywhere, Anywhere)
	period := solver.Pick(rng, 0, 0, 0, solver.Between(rng, 1, 8))
	b = Pulled(d.Spec, rng, b, func(field int) (End, End) {
		switch {
		case field == chosen:
			return length, value
		case d.Fields[field].Group == d.Fields[chosen].Group:
			return length, AsItIs
		}
		return AsItIs, AsItIs
	})
	values := d.ValuesOf(b)
	for index := period; period > 0 && index < len(values[chosen]); index++ {
		values[chosen][index] = values[chosen][index-period]
	}
	return b.WithValues(values)
}
