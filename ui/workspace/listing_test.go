package workspace

import (
	"cmp"
	"strings"
	"testing"

	"rockpool/model/testset"
	"rockpool/solver/solvertest"
	"rockpool/ui/workspace/document"
)

// listed names the rows; a heading is its group, "sample" or "secret", in brackets.
func (d *desk) listed() string {
	var names []string
	for at, row := range d.Listing.Rows {
		switch section := d.Listing.Sections[row.Section]; {
		case !row.IsHeading():
			names = append(names, d.Listing.CaseAt(at).Name)
		case section.Sample:
			names = append(names, "[sample]")
		default:
			names = append(names, "["+cmp.Or(section.Group, "secret")+"]")
		}
	}
	return strings.Join(names, " ")
}

func sectioned(t *testing.T) *desk {
	d := newDesk(t, solvertest.Options{}, "@-", "--")
	for range 4 {
		d.AddBlank()
	}
	change := func(index int, do func(*testset.Case)) { d.Update(document.Chosen{d.Set().Cases[index].ID: true}, do) }
	change(1, func(c *testset.Case) { c.Group = "big" })
	change(3, func(c *testset.Case) { c.Sample = true })
	change(4, func(c *testset.Case) { c.Note = "A Tight Corner" })
	d.Select(0)
	d.settle()
	return d
}

func TestTheListHasSamplesFirstAndThenEachGroup(t *testing.T) {
	d := sectioned(t)
	same(t, d.listed(), "[sample] 04 [secret] 01 03 05 [big] 02")
	d.Selection.Step(-1, Only)
	same(t, d.Case().Name, "04")
	d.Selection.Choose(d.Listing.RowOf(2), Range)
	same(t, len(d.Selection.Cases()), 3)
	d.Listing.ToggleFold(Heading{})
	same(t, d.listed(), "[sample] 04 [secret] 03 [big] 02")
	same(t, len(d.Selection.Cases()), 2)
}

func TestAMoveStaysWithinItsSection(t *testing.T) {
	d := sectioned(t)
	d.Selection.MoveDown()
	same(t, d.listed(), "[sample] 04 [secret] 03 01 05 [big] 02")
	d.Selection.MoveBeforeRow(0)
	d.Selection.MoveUp()
	same(t, d.listed(), "[sample] 04 [secret] 01 03 05 [big] 02")
}

func TestSelectAllTakesOnlyWhatASearchFound(t *testing.T) {
	d := sectioned(t)
	d.Listing.Find("corner  tight")
	same(t, d.listed(), "[secret] 01 05")
	d.Selection.ChooseAll()
	d.Selection.Delete()
	d.Listing.Find("2x2")
	same(t, d.listed(), "[sample] 04 [secret] 01 03 [big] 02")
}
