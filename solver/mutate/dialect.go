package mutate

import (
	"strings"

	"rockpool/solver/mutate/syntax"
)

// dialect is how a language writes what the slips need.
type dialect struct {
	prefix       string // of the names in the runtime
	and, or, not string
	yes, no      string
	nothing      string // a statement
	differs      string // takes two values
	typed        string // takes a constant, and a number to write in its type
	skip         string // takes a test
	refit        string // takes a variable and a number of bits, and follows a statement
	jumpQueue    string // takes a push and its queue
	pushFront    string // to show
	firstOnly    string // to show
}

var dialects = map[syntax.Language]*dialect{
	syntax.C: {
		prefix: "rp_", and: " && ", or: " || ", not: "!", yes: "1", no: "0", nothing: ";",
		differs: "((%s)!=(%s))", typed: "((__typeof__(%s))%s)", skip: " if (%s) continue; ",
		refit: "%[1]s=rp_fit(" + own + ",%[2]s,%[1]s);", firstOnly: "if (first) ",
	},
	syntax.CPP: {
		prefix: "rp_", and: " && ", or: " || ", not: "!", yes: "true", no: "false", nothing: ";",
		differs: "rp_differs((%s),(%s))", typed: "((__typeof__(%s))%s)", skip: " if (%s) continue; ",
		refit: "%[1]s=rp_fit(" + own + ",%[2]s,%[1]s);", firstOnly: "if (first) ",
		jumpQueue: "%s;rp_jump(%s);", pushFront: ".push_front",
	},
	syntax.Java: {
		prefix: "Rp_.", and: " && ", or: " || ", not: "!", yes: "true", no: "false", nothing: ";",
		differs: "((%s)!=(%s))", typed: "((%s)*0+%s)", skip: " if (%s) continue; ",
		refit: "%[1]s=Rp_.fit(" + own + ",%[2]s,%[1]s);", firstOnly: "if (first) ",
		jumpQueue: "%s;Rp_.jump(%s);", pushFront: ".addFirst",
	},
	syntax.Python: {
		prefix: "_rp_", and: " and ", or: " or ", not: "not ", yes: "True", no: "False", nothing: "pass",
		differs: "_rp_differs((%s),(%s))", typed: "%[2]s", skip: "if %s: continue ",
		refit: ";%[1]s=_rp_fit(" + own + ",%[2]s,%[1]s)", firstOnly: "if first: ",
	},
}

// call is a call of the runtime for the slip that it stands in.
func (d *dialect) call(function string) string { return d.prefix + function + "(" + own + ")" }

// before runs a call ahead of a statement.
func (f *finder) before(n *node, call string) wrap {
	w := wrap{Span: n.Span, layer: outerLayer, before: "{" + call + ";", after: "}"}
	if f.Language != syntax.Python {
		return w
	}
	w.before, w.after = call+";", ""
	if f.startsLine(n) {
		w.before = call + "\n" + f.Indent(n.From)
	}
	return w
}

func (f *finder) startsLine(n *node) bool {
	before := strings.TrimRight(f.Source[:n.From], " \t\f")
	return before == "" || strings.HasSuffix(before, "\n") && !f.Continues(len(before))
}

// isWrappable reports whether a statement means the same within braces.
func (f *finder) isWrappable(n *node) bool {
	if f.Language == syntax.Python {
		return true
	}
	spills := func(m *node) bool { return m.Is(syntax.Opaque, "statements") && m.To == n.To }
	return strings.ContainsAny(f.Source[n.To-1:n.To], ";}") && !n.Has(spills) && !n.Is(syntax.Label) && !isFixed(n)
}
