package notes

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"rockpool/model"
)

// The words of judges' headings in other languages than English and Korean.
const (
	foreignSample = `[样樣范範示]例|サンプル|примеры?|e[jx]emplos?`
	foreignInput  = `入力例?|[输輸]入|входные данные|ввод|entrada`
	foreignOutput = `出力例?|[输輸]出|выходные данные|вывод|sa[ií]da|salida`
	copyWords     = `copy|복사|复制|複製|コピー|скопировать`
)

var (
	namesSample = model.Pattern(`(?i)sample|example|예제|예시|샘플|력 ?예|力例|` + foreignSample)
	namesInput  = model.Pattern(`(?i)input|stdin|입력|` + foreignInput)
	namesOutput = model.Pattern(`(?i)output|stdout|answer|expected|출력|정답|` + foreignOutput)
	namesBoth   = model.Pattern(`입출력|入出力|[输輸]入[输輸]出`)
	namesOne    = model.Pattern(`(?i)(?:[sx]ample|пример|mplo)(?:[^\pL]*$)`)
	// anyExample is also how people bring up a board of their own.
	anyExample = model.Pattern(`(?i)^[^\pL]*(?:examples?|예시|示例|примеры?|e[jx]emplos?)[^\pL\d]*$`)

	labelWords = model.Pattern(`(?i)^(?:samples?|examples?|예제|예시|샘플|(?:입출력|입력|출력)(?: ?예[제시]?)?|入出力例|` +
		`(?:standard |std)(?:in|out)(?:put)?|inputs?|outputs?|answers?|expected|정답|official|file \w+\.(?:in|out)|` +
		`tests?(?:\(s\))?|cases?|tc|boards?|테스트|케이스|테케|번|de |` +
		foreignSample + `|` + foreignInput + `|` + foreignOutput + `|` + copyWords + `|[\d\s#№:.|*_=~()\[\]【】<>–—-])+`)
	endsLabel = model.Pattern(`(?:[:|(\]】–—]|[.)] | -+ )[\s*_]*$`)

	// keptBack is how people speak of cases that are not to be shown.
	keptBack = model.Pattern(`(?i)counter[- ]?(?:example|case|test)|반례|反例|контрпример|히든|비공개|非公開|[隐隱]藏(?:测试|数据|[样樣]例)|` +
		`\b(?:hidden|secret|private|extra|additional|custom|own|my|more)\s+(?:test|case|input|data|example|sample)|` +
		`^[^\pL]*(?:hidden|secret|private)[^\pL]*$|(?:추가|숨긴|숨겨진|만든|자작) ?(?:예제|예시|테스트|테케|케이스|데이터)|` +
		`(?:\bnot|\bnon|\bnever|n['’]t)\b.{0,20}(?:sample|example|statement|publi|official)|` +
		`(?:예제|예시|샘플).{0,6}(?:없|아[니님닌닙]|말고|외)|공개.{0,4}(?:금지|[말않안])`)
	// altered is what, after "Sample 1", tells that the board is not that sample, or not to be shown.
	altered = model.Pattern(`(?i)\b(?:hid(?:e|den)|secret|private|modif|vari[ae]|chang|edit|alter|tweak|rotat|mirror|flip|` +
		`transpos|revers|extend|enlarg|scal|based|like\b|similar|but\b|plus\b|add|remov|without|instead|extra|mine\b|my\b|own\b|` +
		`harder|bigger|larger|draft)|변형|수정|변경|바[꾸꾼꿈꿔]|회전|뒤집|확장|응용|추가|비슷|숨|改|变|変`)
	several = model.Pattern(`(?i)(?:example|sample|test|case|input)s|data|모음|들|데이터`)
)

func isCopyButton(line string) bool {
	return slices.Contains([]string{"Copy", "복사", "复制", "複製", "コピー", "Скопировать"}, line)
}

// SaysSecret reports whether a note calls its case a counter-example, hidden or the like.
func SaysSecret(note string) bool {
	for line := range strings.Lines(note) {
		if keptBack().MatchString(line) {
			return true
		}
	}
	return false
}

// label is a heading such as "Sample Input 1", "Output:" or "Test 3".
type label struct {
	words                 string
	sample, input, output bool
	numbered              bool
}

// cutLabel parts a line into its label, if it starts with one, and what it says besides.
func cutLabel(line string) (l label, rest string) {
	folded := width.Fold.String(line)
	words := labelWords().FindString(folded)
	// Folding keeps the number of characters.
	rest = string([]rune(line)[len([]rune(words)):])
	if rest != "" && !endsLabel().MatchString(words) {
		return label{}, line
	}
	if strings.HasSuffix(strings.TrimSpace(words), "(") {
		rest = strings.TrimRight(rest, ")）: ")
	}
	if !strings.ContainsFunc(words, unicode.IsLetter) {
		return label{}, rest
	}
	l = label{words: words, numbered: strings.ContainsAny(words, "0123456789")}
	l.sample = namesSample().MatchString(words)
	if !namesBoth().MatchString(words) {
		l.input = namesInput().MatchString(words)
		l.output = !l.input && namesOutput().MatchString(words)
	}
	isOwnTitle := rest != "" && (!l.numbered && !l.input || altered().MatchString(rest))
	if l.sample && isOwnTitle || l.output && rest != "" {
		return label{}, line
	}
	return l, rest
}

// opensSamples is true for a heading such as "Examples", below which each sample has only "Input".
func (l label) opensSamples() bool {
	return l.sample && !l.input && !l.output && !l.numbered && !namesOne().MatchString(l.words)
}
