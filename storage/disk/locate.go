package disk

import (
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Spot is a place in one of a TOML text's repeated tables, such as [[subtask]].
type Spot struct {
	Table  string
	Index  int // which of the tables
	Key    string
	Item   int // of the key's array, if it has one
	Column int // within that string, from 1; 0 for the whole value
}

// Locate gives a spot's line and column, from 1, or those of its table if that lacks the key.
// They are 0 if there is no such table.
func Locate(text string, spot Spot) (line, column int) {
	var parser unstable.Parser
	parser.Reset([]byte(text))
	offset, tables, inside := -1, 0, false
	for parser.NextExpression() {
		node := parser.Expression()
		key, keyOffset := keyOf(node)
		switch {
		case node.Kind == unstable.KeyValue:
			if inside && key == spot.Key {
				offset = max(keyOffset, spot.offsetIn(text, node.Value()))
			}
		case key == spot.Table:
			inside = tables == spot.Index
			tables++
			if inside {
				offset = keyOffset
			}
		default:
			inside = false
		}
	}
	if offset < 0 {
		return 0, 0
	}
	before := text[:offset]
	return strings.Count(before, "\n") + 1, utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]) + 1
}

func (s Spot) offsetIn(text string, value *unstable.Node) int {
	items := value.Children()
	for item := 0; item <= s.Item && items.Next(); item++ {
		value = items.Node()
	}
	start := int(value.Raw.Offset)
	written := text[start : start+int(value.Raw.Length)]
	meant := []rune(string(value.Data))
	lead := string(meant[:max(0, min(s.Column-1, len(meant)))])
	if s.Column > 0 && written != "" && strings.HasPrefix(written[1:], lead) { // no escape comes first
		return start + len(`"`) + len(lead)
	}
	return start
}
