package draft

import (
	"math/big"
	"strings"

	"rockpool/model"
)

var (
	signs = strings.NewReplacer(
		"≤", "<=", "≦", "<=", `\leq`, "<=", `\le`, "<=", "≥", ">=", "≧", ">=", `\geq`, ">=", `\ge`, ">=",
		"≠", "!=", `\neq`, "!=", "×", "*", "·", "*", "⋅", "*", `\times`, "*", `\cdot`, "*", "−", "-",
		"$", "", `\,`, " ", "\u00a0", " ", "\u2009", " ", "\u202f", " ",
	)
	lowered = strings.NewReplacer(
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9",
	)
	raised   = model.Pattern(`[⁰¹²³⁴⁵⁶⁷⁸⁹]+`)
	power    = model.Pattern(`\b(\d{1,9}) ?(?:\^|\*\*) ?(?:\{(\d\d?)\}|(\d\d?)\b)`)
	grouped  = model.Pattern(`\b\d{1,3}(?:[, ]\d{3})+\b`)
	equals   = model.Pattern(`([^<>=!])=([^<>=])`)
	nameList = model.Pattern(`^(\s*(?:-?\d+\s*[<>]=?\s*)?)(\pL[\pL\pN_]*(?:\s*,\s*\pL[\pL\pN_]*)+)\s*[<>=!]`)
	megas    = model.Pattern(`(?i)^(\d+)\s*(?:mi?b?|megabytes)$`)
)

// RulesIn reads a constraint as statements write it, such as "1 ≤ N, M ≤ 10^6". A rule stays as it is.
func RulesIn(typed string) (rules []string) {
	if strings.ContainsAny(typed, "\"'`") { // quoted letters may be any signs
		return []string{typed}
	}
	for rest := Notation(typed); strings.TrimSpace(rest) != ""; {
		var head, names, tail string
		if list := nameList().FindStringSubmatch(rest); list != nil {
			head, names = list[1], list[2]
		}
		tail, rest = cutAtComma(rest[len(head)+len(names):])
		for name := range strings.SplitSeq(names, ",") {
			rules = append(rules, strings.TrimSpace(head+strings.TrimSpace(name)+tail))
		}
	}
	return rules
}

// Notation writes a statement's signs and numbers as rules do.
func Notation(text string) string {
	text = signs.Replace(text)
	text = raised().ReplaceAllStringFunc(text, func(digits string) string { return "^" + lowered.Replace(digits) })
	text = ungrouped(text)
	text = power().ReplaceAllStringFunc(text, workedOut)
	return equals().ReplaceAllString(text, "$1==$2")
}

func workedOut(written string) string {
	parts := power().FindStringSubmatch(written)
	base, _ := new(big.Int).SetString(parts[1], 10)
	exponent, _ := new(big.Int).SetString(parts[2]+parts[3], 10)
	return base.Exp(base, exponent, nil).String()
}

// ungrouped joins the thousands, but not in brackets, where a comma parts arguments.
func ungrouped(text string) string {
	var joined strings.Builder
	depth, done := 0, 0
	for _, span := range grouped().FindAllStringIndex(text, -1) {
		before, number := text[done:span[0]], text[span[0]:span[1]]
		depth += strings.Count(before, "(") - strings.Count(before, ")")
		if depth == 0 {
			number = strings.ReplaceAll(number, ",", "")
		}
		joined.WriteString(before + strings.ReplaceAll(number, " ", ""))
		done = span[1]
	}
	return joined.String() + text[done:]
}

// cutAtComma cuts at the first comma outside brackets.
func cutAtComma(text string) (before, after string) {
	depth := 0
	for i, r := range text {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth--
		case r == ',' && depth == 0:
			return text[:i], text[i+1:]
		}
	}
	return text, ""
}

// WithoutUnit is a memory limit such as "256 MB" as a bare number.
func WithoutUnit(memory string) string { return megas().ReplaceAllString(memory, "$1") }
