package workspace

import (
	"maps"
	"slices"
	"strings"

	"rockpool/model/testset"
	"rockpool/storage"
)

// Listing is the list of cases: the samples, then each group, as far as they pass the search and the filter.
// The current case is always in it.
type Listing struct {
	OnlyProblems bool
	Search       string
	Rows         []ListRow
	Sections     []Section
	Revision     int // changes with Rows and Sections

	w       *Workspace
	whole   []*testset.Case // the cases, as last seen, if all were listed
	folded  map[Heading]bool
	matches map[*testset.Case]bool // for this Search
	matched int                    // the survey's revision, as answers and subtasks are searched too
}

// Heading is what the cases of a section have in common.
type Heading struct {
	Sample bool
	Group  string
}

// Section is the cases under a heading.
type Section struct {
	Heading
	Cases, Passing int // all of them, and those that pass the search and the filter
	Folded         bool
}

// ListRow is a case by its index in the set or, with a negative one, its section's heading.
type ListRow struct{ Index, Section int }

// IsHeading is false for a case.
func (l ListRow) IsHeading() bool { return l.Index < 0 }

func headingOf(c *testset.Case) Heading {
	if c.Sample {
		return Heading{Sample: true}
	}
	return Heading{Group: c.Group}
}

// isWhole is true while every case is listed, so that the rows depend only on the cases' headings.
func (l *Listing) isWhole() bool { return l.Search == "" && !l.OnlyProblems && len(l.folded) == 0 }

func (l *Listing) follow() {
	before := l.whole
	l.whole = nil
	if l.isWhole() {
		l.whole = l.w.Set().Cases
	}
	alike := func(a, b *testset.Case) bool { return a == b || headingOf(a) == headingOf(b) }
	if l.whole != nil && slices.EqualFunc(before, l.whole, alike) {
		return
	}
	if l.matched != l.w.Survey.Revision || len(l.matches) > 2*len(l.w.Set().Cases) {
		l.matched = l.w.Survey.Revision
		l.matches = map[*testset.Case]bool{}
	}
	sections, listed := l.sort()
	rows := make([]ListRow, 0, len(l.Rows))
	for at, indexes := range listed {
		if len(indexes) > 0 || sections[at].Passing > 0 {
			rows = append(rows, ListRow{Index: -1, Section: at})
		}
		for _, index := range indexes {
			rows = append(rows, ListRow{Index: index, Section: at})
		}
	}
	if !slices.Equal(rows, l.Rows) || !slices.Equal(sections, l.Sections) {
		l.Revision++
	}
	l.Rows = rows
	l.Sections = sections
}

// sort gives the sections, and the cases that each lists.
func (l *Listing) sort() (sections []Section, listed [][]int) {
	headings := l.headings()
	places := make(map[Heading]int, len(headings))
	for at, h := range headings {
		places[h] = at
		sections = append(sections, Section{Heading: h, Folded: l.folded[h]})
	}
	listed = make([][]int, len(headings))
	at := 0
	words := strings.Fields(fold(l.Search))
	current := l.w.Index()
	for index, c := range l.w.Set().Cases {
		if headingOf(c) != sections[at].Heading {
			at = places[headingOf(c)]
		}
		passes := l.passes(c, words)
		sections[at].Cases++
		if passes {
			sections[at].Passing++
		}
		if passes && !sections[at].Folded || index == current {
			listed[at] = append(listed[at], index)
		}
	}
	return sections, listed
}

// headings are the samples', that of the cases in no group, and the groups' by name.
func (l *Listing) headings() []Heading {
	groups := map[string]bool{}
	for _, c := range l.w.Set().Cases {
		if c.Group != "" {
			groups[c.Group] = true
		}
	}
	headings := []Heading{{Sample: true}, {}}
	for _, group := range slices.SortedFunc(maps.Keys(groups), storage.CompareNames) {
		headings = append(headings, Heading{Group: group})
	}
	return headings
}

func fold(text string) string { return strings.ReplaceAll(storage.Folded(text), "×", "x") }

// hasAll looks in a case's name, note, group, size, answer and subtasks.
func (l *Listing) hasAll(c *testset.Case, words []string) bool {
	if len(words) == 0 {
		return true
	}
	has, known := l.matches[c]
	if known {
		return has
	}
	answer := l.w.Survey.last.Peek(l.w.Puzzle(), c).Answer
	parts := []string{c.Label(), c.Note, c.Group, c.Input.First().Size.String(), answer.String()}
	for _, name := range l.w.Subtasks.NamesOf(c) {
		parts = append(parts, string(name))
	}
	text := fold(strings.Join(parts, "\n"))
	l.matches[c] = !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	return l.matches[c]
}

// Filter lists only the cases that have findings, or all.
func (l *Listing) Filter(onlyProblems bool) { l.w.Change(func() { l.OnlyProblems = onlyProblems }) }

// Find lists only the cases that have every word of a text.
func (l *Listing) Find(text string) {
	l.w.Change(func() {
		l.Search = text
		l.matches = map[*testset.Case]bool{}
	})
}

// Passes reports whether a case is listed for its own sake, and not only for being the current one.
func (l *Listing) Passes(c *testset.Case) bool {
	return l.passes(c, strings.Fields(fold(l.Search)))
}

func (l *Listing) passes(c *testset.Case, words []string) bool {
	return (!l.OnlyProblems || l.w.Survey.troubled[c]) && l.hasAll(c, words)
}

// ToggleFold hides the cases under a heading, or shows them again.
func (l *Listing) ToggleFold(h Heading) {
	l.w.Change(func() {
		if l.folded[h] {
			delete(l.folded, h)
		} else {
			l.folded[h] = true
		}
	})
}

// CaseAt is the case in a row that is no heading.
func (l *Listing) CaseAt(row int) *testset.Case { return l.w.Set().Cases[l.Rows[row].Index] }

// RowOf is the row of the case at an index of the set, or -1.
func (l *Listing) RowOf(index int) int {
	return slices.IndexFunc(l.Rows, func(line ListRow) bool { return line.Index == index })
}

// CurrentRow is the row of the current case.
func (l *Listing) CurrentRow() int { return l.RowOf(l.w.Index()) }

// Bounds gives the first row of a case's section after its heading, and the row after its last.
func (l *Listing) Bounds(row int) (first, end int) {
	for first = row; !l.Rows[first-1].IsHeading(); {
		first--
	}
	for end = row; end < len(l.Rows) && !l.Rows[end].IsHeading(); {
		end++
	}
	return first, end
}
