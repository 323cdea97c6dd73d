package testset

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"
)

// noteMark stands between an origin and the checksums of the lines that Rockpool wrote in the note.
// The setter's own lines stand among those, and may read just like them.
const noteMark = " # note "

// unmarkedLine matches each line that Rockpool wrote, in any language, before origins had that mark.
var unmarkedLine = regexp.MustCompile(`^(` + strings.Join([]string{
	`(Catches|Covers|Chosen for|반례|상황|선정 이유): .+`,
	`and \d+ more|외 \d+개`,
	`An ordinary board, so .+|상수만 출력하는 .+`,
	`Breaks .+: expected .+|.+의 반례: .+`,
}, "|") + `)$`)

// WithOrigin returns the case with how its board was made, and Rockpool's note about it.
func (c Case) WithOrigin(origin, note string) Case {
	var sums []string
	for line := range strings.SplitSeq(note, "\n") {
		sums = append(sums, sumOf(line))
	}
	c.Origin = origin + noteMark + strings.Join(sums, " ")
	c.Note = note
	return c
}

func sumOf(line string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.TrimSpace(line))))
}

// ForgetOrigin is for a generated case whose board has changed. It drops how the board was
// made and what Rockpool noted about it, and keeps what the setter wrote.
func (c *Case) ForgetOrigin() {
	if c.Origin == "" {
		return
	}
	isGenerated := unmarkedLine.MatchString
	if _, sums, marked := strings.Cut(c.Origin, noteMark); marked {
		isGenerated = func(line string) bool { return strings.Contains(sums, sumOf(line)) }
	}
	if !strings.HasPrefix(c.Origin, "generate ") { // which writes no note
		own := slices.DeleteFunc(strings.Split(c.Note, "\n"), isGenerated)
		c.Note = strings.TrimSpace(strings.Join(own, "\n"))
	}
	c.Origin = ""
}
