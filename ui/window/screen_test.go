package window

import (
	"iter"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"rockpool/ui/kit"
	"rockpool/ui/text"
	"rockpool/ui/workspace"
)

// visible yields the objects of one type that can be seen inside another, in reading order.
func visible[T fyne.CanvasObject](root fyne.CanvasObject) iter.Seq[T] {
	return func(yield func(T) bool) {
		walk(root, func(o fyne.CanvasObject) bool {
			match, is := o.(T)
			return !is || yield(match)
		})
	}
}

func walk(o fyne.CanvasObject, visit func(fyne.CanvasObject) bool) bool {
	if o == nil || !o.Visible() {
		return true
	}
	var children []fyne.CanvasObject
	switch parent := o.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	stops := func(child fyne.CanvasObject) bool { return !walk(child, visit) }
	return visit(o) && !slices.ContainsFunc(children, stops)
}

// front is the top modal, or else the window's content.
func (u *setter) front() fyne.CanvasObject {
	if top := u.frame.Canvas().Overlays().Top(); top != nil {
		return top
	}
	return u.frame.Content()
}

// find returns the first control in front whose label has a text.
func find[T fyne.CanvasObject](u *setter, label func(T) string, wanted string) (control T) {
	u.t.Helper()
	for control := range visible[T](u.front()) {
		if strings.Contains(label(control), wanted) {
			return control
		}
	}
	u.t.Fatalf("no %T says %q, in:\n%s", control, wanted, u.screenText())
	return control
}

func (u *setter) link(wanted string) *kit.Link {
	u.t.Helper()
	return find(u, func(l *kit.Link) string { return l.Text }, wanted)
}

func (u *setter) button(code string) *kit.Button {
	u.t.Helper()
	return find(u, func(b *kit.Button) string { return b.Text }, u.words().Get(code))
}

func (u *setter) textButton(code string) *kit.TextButton {
	u.t.Helper()
	return find(u, func(b *kit.TextButton) string { return b.Text.Text }, u.words().Get(code))
}

func (u *setter) checkBox(wanted string) *kit.Check {
	u.t.Helper()
	return find(u, func(c *kit.Check) string { return c.Text }, wanted)
}

// screenText is every label and caption in front, one to a line.
func (u *setter) screenText() string {
	var lines []string
	for o := range visible[fyne.CanvasObject](u.front()) {
		switch o := o.(type) {
		case *kit.Caption:
			lines = append(lines, o.Text.Text)
		case *kit.Link:
			lines = append(lines, o.Text)
		case *kit.Copyable:
			lines = append(lines, o.Text)
		case *widget.Label:
			lines = append(lines, o.Text)
		}
	}
	return strings.Join(lines, "\n")
}

func (u *setter) wantText(wanted ...string) {
	u.t.Helper()
	shown := u.screenText()
	for _, one := range wanted {
		if !strings.Contains(shown, one) {
			u.t.Errorf("the window does not say %q, but:\n%s", one, shown)
		}
	}
	if strings.Contains(shown, text.Missing) {
		u.t.Errorf("the catalogue lacks an entry:\n%s", shown)
	}
}

// answerShown is the large figure of the Result tab, also while that is behind another.
func (u *setter) answerShown() string {
	for _, part := range u.tabs.Items[workspace.ResultTab].Content.(*fyne.Container).Objects {
		for caption := range visible[*kit.Caption](part) {
			if caption.Text.TextSize > 30 {
				return caption.Text.Text
			}
		}
	}
	return ""
}
