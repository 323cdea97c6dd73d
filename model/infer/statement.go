package infer

import (
	"slices"
	"strings"

	"rockpool/model"
	"rockpool/model/draft"
	"rockpool/model/format"
)

const (
	statedNumber  = `-?\d+\b`
	statedName    = `[A-Za-z]\b`
	statedAtom    = `(?:` + statedNumber + `|` + statedName + `)`
	statedFormula = statedAtom + `(?: *[*+-] *` + statedAtom + `)*`
)

var (
	limitsHeading  = heading(`(?:constraints|limits|제한)`)
	scoringHeading = heading(`(?:scoring|points|subtasks?|서브태스크|부분 ?문제|배점)`)
	// A chain's last group is what would show that it goes on in a form that is not understood.
	chain = model.Pattern(`(?:^|[^\w.^*/+-])(` + statedNumber + ` *<=? *(?:` + statedName + ` *, *)*` + statedFormula +
		`(?: *<=? *` + statedFormula + `)+)( *[<*/^+-]|\.\d)?`)
	// flattened is how a browser copies a power of ten: 10⁵ becomes 105.
	flattened  = model.Pattern(`\b10(?:[3-9]|1[0-8])\b`)
	letter     = model.Pattern(`\b` + statedName)
	statedTime = model.Pattern(`(?is)(?:time limit|시간 ?제한).{0,80}?\b(\d+(?:\.\d+)?) *(?:(m)?s(?:ec(?:onds?)?)?\b|초)`)
	statedSize = model.Pattern(`(?is)(?:memory limit|메모리 ?제한).{0,80}?\b(\d+) *(?:mi?b|megabytes)\b`)
	brackets   = strings.NewReplacer("(", ";", ")", ";")
)

// statement is what a problem's page says beside its samples.
type statement struct {
	names                []string // in the order in which the Input section brings them in
	rules                []string
	timeLimit, memoryMiB string
}

// DescribePage is Describe with the names and limits that the samples' page states, if those make a description.
func DescribePage(page string, samples []Sample) (Result, error) {
	if result, err := describeBy(statementOn(page), samples); err == nil {
		return result, nil
	}
	return Describe(samples)
}

func statementOn(page string) (st statement) {
	if time := statedTime().FindStringSubmatch(page); time != nil {
		st.timeLimit = time[1] + strings.ToLower(time[2]) + "s"
	}
	if memory := statedSize().FindStringSubmatch(page); memory != nil {
		st.memoryMiB = memory[1]
	}
	lines := strings.Split(tidy.Replace(page), "\n")
	input := section(lines, bareInput.MatchString)
	for _, found := range chain().FindAllStringSubmatch(input+"\n"+section(lines, limitsHeading.MatchString), -1) {
		if found[2] == "" && !flattened().MatchString(found[1]) {
			st.rules = append(st.rules, draft.RulesIn(found[1])...)
		}
	}
	limited := letter().FindAllString(strings.Join(st.rules, " "), -1)
	for _, name := range letter().FindAllString(input, -1) {
		mayBeWord := slices.Contains([]string{"a", "A", "I", "s"}, name) // the last as in "it's"
		if !slices.Contains(st.names, name) && (!mayBeWord || slices.Contains(limited, name)) {
			st.names = append(st.names, name)
		}
	}
	return st
}

// section is the text under the first such heading, in the notation of rules. Subtasks' limits are elsewhere.
func section(lines []string, isHeading func(string) bool) string {
	at := slices.IndexFunc(lines, isHeading)
	if at < 0 {
		return ""
	}
	lines = lines[at+1:]
	if end := slices.IndexFunc(lines, endsSection); end >= 0 {
		lines = lines[:end]
	}
	return draft.Notation(brackets.Replace(strings.Join(lines, "\n")))
}

func endsSection(line string) bool {
	return bareInput.MatchString(line) || bareOutput.MatchString(line) || labelledInput.MatchString(line) ||
		examples.MatchString(line) || otherSection.MatchString(line) || scoringHeading.MatchString(line)
}

// namesFor names the numbers that open an input, or none unless the statement names them all and has limits.
func (st statement) namesFor(l layout) []string {
	count := 0
	for _, p := range l {
		if p.kind != format.Numbers && p.kind != format.Repeat {
			break
		}
		count += p.size
	}
	if len(st.names) < count || len(st.rules) == 0 {
		return nil
	}
	return st.names[:count]
}

// heed takes the statement's limits on the numbers that it has named.
func (s *study) heed(st statement, named []string) {
	s.Draft.TimeLimit = st.timeLimit
	s.Draft.MemoryMiB = st.memoryMiB
	isUnknown := func(name string) bool { return !slices.Contains(named, name) }
	taken := false
	for _, rule := range st.rules {
		names := letter().FindAllString(rule, -1)
		if len(names) == 0 || slices.ContainsFunc(names, isUnknown) || slices.Contains(s.Draft.Rules, rule) {
			continue
		}
		taken = true
		limit, isLimit := draft.LimitIn(rule, names[0])
		if before, _ := s.Draft.Limit(names[0]); isLimit && before.Most == "" {
			s.Draft.SetLimit(limit)
		} else {
			s.Draft.Rules = append(s.Draft.Rules, rule)
		}
	}
	if taken {
		s.ask("rules", model.Say("infer.ask.stated"))
	}
}
