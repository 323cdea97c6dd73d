package solutions

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rockpool/model"
	"rockpool/ui/kit"
	"rockpool/ui/workspace"
)

const (
	rowHeight = 24
	gap       = 8
)

// columns are in the order of workspace.Column. Those with a share divide what the others leave.
var columns = []struct {
	code         string
	width, share float32
	align        fyne.TextAlign
}{
	{code: "class.program", share: 2},
	{code: "class.verdict", width: 72, align: fyne.TextAlignCenter},
	{code: "class.points", width: 58, align: fyne.TextAlignTrailing},
	{code: "class.slowest", width: 80, align: fyne.TextAlignTrailing},
	{code: "class.smallest", width: 92, align: fyne.TextAlignCenter},
	{code: "class.cause", share: 3},
}

// cell is a text in a colour.
type cell struct {
	text   string
	colour fyne.ThemeColorName
}

// line is a row of the table, or its header.
type line struct {
	widget.BaseWidget
	captions []*kit.Caption
	cells    []cell
	content  *fyne.Container
}

func newLine(last workspace.Column, bold bool) *line {
	l := &line{cells: make([]cell, last+1)}
	l.content = kit.Placed(fyne.NewSize(0, rowHeight), l.place)
	for _, column := range columns[:last+1] {
		caption := kit.NewCaption(13).Aligned(column.align)
		caption.Text.TextStyle.Bold = bold
		l.captions = append(l.captions, caption)
		l.content.Objects = append(l.content.Objects, caption)
	}
	l.ExtendBaseWidget(l)
	return l
}

// CreateRenderer is part of fyne.Widget.
func (l *line) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(l.content) }

func (l *line) place(size fyne.Size) {
	spare, shares := size.Width-2*gap, float32(0)
	for _, column := range columns[:len(l.captions)] {
		spare -= column.width
		shares += column.share
	}
	x := float32(gap)
	for i, caption := range l.captions {
		width := columns[i].width + max(spare, 0)*columns[i].share/shares
		kit.Put(caption, x, 0, width-gap/2, size.Height)
		x += width
	}
	l.set(l.cells)
}

func (l *line) set(cells []cell) {
	copy(l.cells, cells)
	for i, caption := range l.captions {
		if l.cells[i].colour != "" {
			caption.SetWithin(l.cells[i].text, l.cells[i].colour, caption.Size().Width)
		}
	}
}

// header is a line whose columns can be clicked.
type header struct {
	*line
	onTapped func(workspace.Column)
}

// Tapped is part of fyne.Tappable.
func (h *header) Tapped(e *fyne.PointEvent) {
	column := 0
	for column+1 < len(h.captions) && e.Position.X >= h.captions[column+1].Position().X {
		column++
	}
	h.onTapped(workspace.Column(column))
}

// roster is the table with a row for each program.
type roster struct {
	env
	content *fyne.Container
	header  *header
	list    *widget.List
	rows    []workspace.Row
	inView  int
	marked  string // the path of the row that the list has selected
}

func newRoster(e env, last workspace.Column) *roster {
	r := &roster{env: e}
	r.header = &header{line: newLine(last, true), onTapped: func(column workspace.Column) {
		e.Work.Trials.Look(func(r *workspace.Roster) { r.SortBy(column) })
	}}
	r.list = kit.Rows(func() int { return len(r.rows) }, func() *line { return newLine(last, false) },
		func(i int, l *line) { l.set(r.cellsOf(r.rows[i])) })
	r.list.OnSelected = r.onSelected
	r.content = container.NewStack(container.NewBorder(kit.Tight(r.header, widget.NewSeparator()), nil, nil, nil, r.list))
	return r
}

// fit makes the table as tall as some rows, and reports whether that is a change.
func (r *roster) fit(rows int) bool {
	if rows == r.inView {
		return false
	}
	r.inView = rows
	r.content.Layout = kit.AtLeast(0, float32(rows+1)*(rowHeight+theme.Padding()), nil).Layout
	return true
}

func (r *roster) onSelected(i int) {
	if r.rows[i].Path != r.marked {
		r.marked = r.rows[i].Path
		r.selectProgram(r.marked)
	}
}

func (r *roster) show(rows []workspace.Row) {
	r.rows = rows
	order := r.Work.Trials.Roster
	var titles []cell
	for i, column := range columns {
		title := r.Words.Get(column.code)
		if order.Sorted && order.By == workspace.Column(i) {
			title += map[bool]string{false: " ↑", true: " ↓"}[order.Descending]
		}
		titles = append(titles, cell{text: title, colour: theme.ColorNameForeground})
	}
	r.header.set(titles)
	r.list.Refresh()
	if len(rows) > 0 {
		r.marked = rows[r.selected(rows)].Path
		r.list.Select(r.selected(rows))
	}
}

func (r *roster) cellsOf(row workspace.Row) []cell {
	cells := make([]cell, len(columns))
	for i := range cells {
		cells[i].colour = theme.ColorNameForeground
		if i > 0 && (row.Stale || !row.Judged) {
			cells[i].colour = theme.ColorNameDisabled
		}
	}
	cells[workspace.NameColumn].text = model.Escaped(row.Name)
	if !row.Judged {
		cells[workspace.VerdictColumn].text = "·"
		return cells
	}
	cells[workspace.VerdictColumn] = cell{text: row.Verdict(), colour: colourOf(row)}
	if row.Stale {
		cells[workspace.VerdictColumn] = cell{text: "(" + row.Verdict() + ")", colour: theme.ColorNameDisabled}
	}
	cells[workspace.ScoreColumn].text = row.Score()
	if row.Err == nil {
		cells[workspace.TimeColumn].text = r.Words.Nums("class.ms", int(row.Summary.Longest.Milliseconds()))
	}
	if row.Smallest != nil {
		cells[workspace.SmallestColumn].text = row.Smallest.Input.First().Size.String()
	}
	if row.Shrunk && !row.Stale {
		cells[workspace.SmallestColumn].colour = theme.ColorNamePrimary
	}
	cells[workspace.CauseColumn].text = model.Escaped(r.Words.Say(row.Cause()))
	return cells
}

// colourOf is green only for passing. A solution that fails as it should is no news.
func colourOf(row workspace.Row) fyne.ThemeColorName {
	passes := row.Err == nil && row.Summary.Failed == 0
	switch {
	case !row.AsExpected() || row.InClass && !passes:
		return theme.ColorNameError
	case passes:
		return theme.ColorNameSuccess
	}
	return theme.ColorNameForeground
}
