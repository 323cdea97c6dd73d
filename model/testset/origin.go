package testset

import (
	"regexp"
	"slices"
	"strings"
)

// generatedLine matches each line that Rockpool has ever written into a note, in any
// language. The setter's own lines stand among them, and stored notes do not mark which is which.
var generatedLine = regexp.MustCompile(`^(` + strings.Join([]string{
	`(Catches|Covers|Chosen for|반례|상황|선정 이유): .+`,
	`and \d+ more|외 \d+개`,
	`An ordinary board, so .+|상수만 출력하는 .+`,
	`Breaks .+: expected .+|.+의 반례: .+`,
}, "|") + `)$`)

// ForgetOrigin is for a generated case whose board has changed. It drops how the board was
// made and what Rockpool noted about it, and keeps what the setter wrote.
func (c *Case) ForgetOrigin() {
	if c.Origin == "" {
		return
	}
	if !strings.HasPrefix(c.Origin, "generate ") { // which writes no note
		own := slices.DeleteFunc(strings.Split(c.Note, "\n"), generatedLine.MatchString)
		c.Note = strings.TrimSpace(strings.Join(own, "\n"))
	}
	c.Origin = ""
}
