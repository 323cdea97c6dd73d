package disk

import (
	"bytes"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Identify names a table of an array, such as [[case]], by one of its keys. It returns
// nothing for any other key. Old tells which of the two texts the table is in.
type Identify func(key, value string, old bool) (name string)

// statement is a table's header or a key in a TOML text, with the comments that go with it.
type statement struct {
	table  *string // shared by a table's statements, as its name is known only once its keys are read
	key    string
	offset int
	above  string // whole lines
	beside string
}

func (s statement) address() [2]string { return [2]string{*s.table, s.key} }

// KeepComments puts the comments of an old TOML text into a fresh one from EncodeTOML.
// Those of a key or table that is gone move on to the next, so none is lost.
func KeepComments(old, fresh []byte, identify Identify) []byte {
	if !bytes.Contains(old, []byte("#")) {
		return fresh
	}
	before, closing := statements(old, identify, true)
	after, _ := statements(fresh, identify, false)
	heirs := map[[2]string][]*statement{} // tables with one name inherit in order
	for i := range after {
		heirs[after[i].address()] = append(heirs[after[i].address()], &after[i])
	}
	var waiting strings.Builder
	for _, s := range before {
		waiting.WriteString(s.above)
		if line := heirs[s.address()]; len(line) > 0 {
			line[0].above = waiting.String()
			line[0].beside = s.beside
			heirs[s.address()] = line[1:]
			waiting.Reset()
		} else if s.beside != "" {
			waiting.WriteString(s.beside + "\n")
		}
	}
	return append(withComments(fresh, after), waiting.String()+closing...)
}

func withComments(text []byte, statements []statement) []byte {
	var out bytes.Buffer
	end := 0
	for line := range bytes.Lines(text) {
		end += len(line)
		if len(statements) == 0 || statements[0].offset >= end {
			out.Write(line)
			continue
		}
		out.WriteString(statements[0].above)
		out.Write(bytes.TrimSuffix(line, []byte("\n")))
		if statements[0].beside != "" {
			out.WriteString(" " + statements[0].beside)
		}
		out.WriteByte('\n')
		statements = statements[1:]
	}
	return out.Bytes()
}

// statements also returns the comments below the last one.
func statements(text []byte, identify Identify, old bool) (all []statement, closing string) {
	parser := unstable.Parser{KeepComments: true}
	text = bytes.ReplaceAll(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
	parser.Reset(text)
	table := new(string)
	var above strings.Builder
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.Comment {
			above.WriteString(string(node.Data) + "\n")
			if bytes.HasPrefix(text[node.Raw.Offset+node.Raw.Length:], []byte("\n\n")) {
				above.WriteByte('\n')
			}
			continue
		}
		key, offset := keyOf(node)
		if node.Kind != unstable.KeyValue {
			table = new(key)
			key = ""
		} else if identify != nil {
			*table += identify(key, string(node.Value().Data), old)
		}
		writeInnerComments(&above, node)
		s := statement{table: table, key: key, offset: offset, above: above.String()}
		if next := node.Next(); next != nil && next.Kind == unstable.Comment {
			s.beside = string(next.Data)
		}
		all = append(all, s)
		above.Reset()
	}
	return all, above.String()
}

func keyOf(node *unstable.Node) (key string, offset int) {
	var parts []string
	for part := node.Key(); part.Next(); {
		parts = append(parts, string(part.Node().Data))
		offset = int(part.Node().Raw.Offset)
	}
	return strings.Join(parts, "."), offset
}

// writeInnerComments finds those inside an array that takes several lines.
func writeInnerComments(out *strings.Builder, node *unstable.Node) {
	for children := node.Children(); children.Next(); {
		child := children.Node()
		if child.Kind == unstable.Comment {
			out.WriteString(string(child.Data) + "\n")
		}
		writeInnerComments(out, child)
	}
}
