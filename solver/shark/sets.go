package shark

import (
	"iter"
	"math/bits"

	"rockpool/model"
)

func (l *layer) remove(n uint) { l[n&1][n>>7&3] &^= 1 << (n >> 1 & 63) }

func (l layer) and(other layer) layer {
	for word := range l[0] {
		l[0][word] &= other[0][word]
		l[1][word] &= other[1][word]
	}
	return l
}

func (l layer) or(other layer) layer {
	for word := range l[0] {
		l[0][word] |= other[0][word]
		l[1][word] |= other[1][word]
	}
	return l
}

func (l layer) without(other layer) layer {
	for word := range l[0] {
		l[0][word] &^= other[0][word]
		l[1][word] &^= other[1][word]
	}
	return l
}

func (l layer) count() int { return l[0].count() + l[1].count() }

// onlyFirst returns the set of the first cell in reading order, if there is any.
func (l layer) onlyFirst() (first layer) {
	if n := min(l[0].first(0), l[1].first(1)); n < cellNumbers {
		first.add(n)
	}
	return first
}

// layerOf returns the cells of a board that pass a test.
func layerOf(size model.Size, has func(model.Cell) bool) (cells layer) {
	for i := range size.Area() {
		cells.set(number(size.Cell(i)), has(size.Cell(i)))
	}
	return cells
}

// first returns the first cell in reading order, or cellNumbers if there is none.
func (p *plane) first(colour uint) uint {
	for word, set := range p {
		if set != 0 {
			return uint(word<<6|bits.TrailingZeros64(set))<<1 | colour
		}
	}
	return cellNumbers
}

// all yields the cells in reading order.
func (p *plane) all(colour uint) iter.Seq[uint] {
	return func(yield func(uint) bool) {
		for word, set := range p {
			for ; set != 0; set &= set - 1 {
				if !yield(uint(word<<6|bits.TrailingZeros64(set))<<1 | colour) {
					return
				}
			}
		}
	}
}

func (p *plane) cells(colour uint) (cells []model.Cell) {
	for n := range p.all(colour) {
		cells = append(cells, cellOf(n))
	}
	return cells
}

func (p *plane) count() int {
	return bits.OnesCount64(p[0]) + bits.OnesCount64(p[1]) + bits.OnesCount64(p[2]) + bits.OnesCount64(p[3])
}
