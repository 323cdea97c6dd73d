package notes

import (
	"slices"
	"strings"

	"rockpool/model"
	"rockpool/storage/text"
)

var (
	outputHeading = model.Pattern(`(?i)^\W*(?:(?:sample|example|expected|correct|예제|예시|` + foreignSample +
		`)\s*#?\d*\s*(?:de )?)?(?:output|answer|expected|출력|정답|` + foreignOutput + `)` +
		`(?:\s*(?:for|the|sample|input|예[시제]?|` + foreignSample + `))*[\s#]*\d*\W*(?:` + copyWords + `)?$`)
	otherHeading = model.Pattern(`(?i)^\W*(?:input|output|sample|example|expected|note|hint|explanation|입력|출력|예제|예시|힌트|` +
		foreignSample + `|` + foreignInput + `|` + foreignOutput + `)`)
	numbersOnly = model.Pattern(`^[-\d\s.]*\d$`)
	digits      = model.Pattern(`-?\d+`)
)

// takeOutput gives an input the lines below a heading such as "Sample Output 1" as its answer, just as they
// stand, and returns how many pieces that takes. One value, and a list for several inputs, are left to findAnswers.
func (r *reader) takeOutput(at int) int {
	if r.sinceOutput == 0 {
		return 0
	}
	b := &r.boards[len(r.boards)-1]
	heading := r.pieces[at].text
	if at-b.end > nearLines || len(heading) > longestLabel || !outputHeading().MatchString(heading) {
		return 0
	}
	isOnly := r.sinceOutput == 1 && b.Spec != nil
	r.sinceOutput = 0
	if !isOnly {
		return 0
	}
	lines, end := r.outputLines(at+1, len(b.Input.Boards()), namesSample().MatchString(heading))
	if len(lines) == 0 {
		return 0
	}
	values := r.grammars.values(lines[0], 2)
	isOneValue := len(lines) == 1 && len(values) == 1 && values[0].rank >= alone
	if isOneValue && (!b.Spec.Repeats || r.grammars.isValue(lines[0])) {
		return 0
	}
	b.Answer = model.AnswerOf(strings.Join(lines, "\n"))
	for i := at; i < end; i++ {
		r.pieces[i].origin = output
	}
	return end - at
}

// outputLines collects an output of at least one line for each board. A sample's may be any words.
// Further lines belong to it while they are numbers, rows or capitals, or like the line before.
func (r *reader) outputLines(at, boards int, isSample bool) (lines []string, end int) {
	for at < len(r.pieces) && !otherHeading().MatchString(r.pieces[at].text) {
		p := r.pieces[at]
		line := p.text
		isData := numbersOnly().MatchString(line) || r.grammars.isRow(line) || capitals().MatchString(line)
		if p.margin == 0 && !isData || p.margin == '#' && isDigit(p.source[1]) {
			line = strings.Trim(p.source, "`*")
		}
		isLikeLast := len(lines) > 0 &&
			digits().ReplaceAllString(line, "0") == digits().ReplaceAllString(lines[len(lines)-1], "0")
		isOwed := len(lines) < boards && (isData || isSample || !strings.ContainsFunc(line, isNoLetter))
		belongs := isOwed || !p.apart && (isData || isLikeLast)
		opensSample := isSample && len(lines) == 0
		if !belongs || !opensSample && r.startsInput(at, lines) {
			break
		}
		lines = append(lines, line)
		at += len(firstLine(r.pieces[at:]))
	}
	return lines, at
}

func isNoLetter(r rune) bool { return !isLetter(r) }

// startsInput is true where an output ends because the next input starts. An output may have rows of its own.
func (r *reader) startsInput(at int, above []string) bool {
	if len(above) > 0 && len(above[len(above)-1]) == len(r.pieces[at].text) {
		return r.startsWhole(at)
	}
	b, ok := r.boardAt(at)
	hasNoUniqueTile := func(g *text.Grammar) bool { return len(g.Spec.UniqueSymbols()) == 0 }
	return ok && (b.Spec != nil && b.headed || !slices.ContainsFunc(r.grammars, hasNoUniqueTile))
}
