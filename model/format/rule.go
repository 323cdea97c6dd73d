package format

import (
	"go/token"
	"slices"

	"rockpool/model"
)

// RuleKind is the form of a rule.
type RuleKind int

// The kinds of rule.
const (
	Compare   RuleKind = iota // any comparison that is not a Count
	Count                     // the number of cells of Tiles lies within CountBounds
	At                        // the cell at Places[0] holds Tiles[0], or does not
	Border                    // every edge cell holds one of Tiles
	Connected                 // the cells of Tiles are one piece, or there are none
	Path                      // a way over Tiles joins the two Places
	OneOf                     // a field's values are among Letters
)

// Rule is one condition on an input.
type Rule struct {
	Text    string
	Kind    RuleKind
	Tiles   []int // indexes of Spec.Tiles; a Path's include the single tiles at its ends
	Places  []Place
	Not     bool   // an At rule is written with !=
	Letters string // of a OneOf rule

	terms     []*Expr
	relations []token.Token // between the terms
	usage
	ofSize bool // it reads only the sides
	once   bool // it reads nothing that differs between an input's boards
}

// Place is a cell in a rule: a row and a column or, if those are nil, where a single tile is.
type Place struct {
	Row, Col *Expr
	Tile     int
}

// OnAnswer reports whether the rule reads the answer, and so is for CheckAnswer.
func (r *Rule) OnAnswer() bool { return r.answer }

// exprs lists every expression of the rule.
func (r *Rule) exprs() []*Expr {
	exprs := slices.Clone(r.terms)
	for _, p := range r.Places {
		if p.Row != nil {
			exprs = append(exprs, p.Row, p.Col)
		}
	}
	return exprs
}

// CellsOf lists the cells that a rule's place stands for on a board: one, or one for each entry
// of the rule's lists. They may lie outside the board. Those that cannot be worked out are left out.
func (s *Spec) CellsOf(r *Rule, p Place, b model.Board) (cells []model.Cell) {
	sc := s.scopeOf(b)
	for sc.index = range sc.entries(r.lists) {
		if c, ok := sc.cell(p); ok {
			cells = append(cells, c)
		}
	}
	return cells
}

// CountBounds is how many cells of its tiles a Count rule allows, given a board's size and numbers.
func (s *Spec) CountBounds(r *Rule, b model.Board) Range { return s.scopeOf(b).countBounds(r) }

// LoosestCount is CountBounds for any board.
func (s *Spec) LoosestCount(r *Rule) Range {
	x := s.loosest
	return x.countBounds(r)
}

func (sc *scope) countBounds(r *Rule) Range {
	x := sc.spec.newBox()
	for slot, v := range sc.spec.variables {
		if !v.list {
			x.ranges[slot] = only(sc.numbers[slot])
		}
	}
	return x.countBounds(r).meet(Range{Max: int64(sc.board.Area())})
}

func (r *Rule) countTerm() int {
	return slices.IndexFunc(r.terms, func(e *Expr) bool { return e.op == opCount })
}

func related(a int64, relation token.Token, b int64) bool {
	switch relation {
	case token.LSS:
		return a < b
	case token.LEQ:
		return a <= b
	case token.GTR:
		return a > b
	case token.GEQ:
		return a >= b
	case token.EQL:
		return a == b
	}
	return a != b
}
