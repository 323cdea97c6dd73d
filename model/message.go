package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Message is something to tell the user: a catalogue code with its arguments.
// It is also an error, so that failures can be shown in the user's language.
type Message struct {
	Code string
	Args []Arg
}

// Arg is an argument of a message: an Int, a Text, a time.Duration, a Translated or another Message.
type Arg interface{ fmt.Stringer }

// Int is a number in a message.
type Int int

func (n Int) String() string { return strconv.Itoa(int(n)) }

// Text is an argument that is shown as it is, such as a file name.
type Text string

func (t Text) String() string { return string(t) }

// Translated is an argument that the user has written in each language.
type Translated struct{ En, Ko string }

func (t Translated) String() string { return t.En }

// In is the text in a language, or else in English.
func (t Translated) In(language string) string {
	if language == "ko" && t.Ko != "" {
		return t.Ko
	}
	return t.En
}

// Excerpt quotes the start of a line from a file, without control characters.
func Excerpt(text string) Text {
	const most = 40
	var shown []rune
	for _, r := range strings.TrimSpace(text) {
		if len(shown) == most {
			return Text(string(shown) + "…")
		}
		if !unicode.IsGraphic(r) {
			r = ' '
		}
		shown = append(shown, r)
	}
	return Text(shown)
}

// Escaped writes control characters as Go does, so that a file name cannot send commands
// to a terminal or start a new line. Those among spared stay as they are.
func Escaped(text string, spared ...rune) string {
	isControl := func(r rune) bool {
		return (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) && !slices.Contains(spared, r)
	}
	if !strings.ContainsFunc(text, isControl) {
		return text
	}
	var escaped strings.Builder
	for _, r := range text {
		if isControl(r) {
			escaped.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// Say builds a message.
func Say(code string, args ...Arg) Message { return Message{Code: code, Args: args} }

// Nums builds a message whose arguments are all numbers.
func Nums(code string, numbers ...int) Message {
	args := make([]Arg, len(numbers))
	for i, n := range numbers {
		args[i] = Int(n)
	}
	return Message{Code: code, Args: args}
}

// Place names a cell as the user counts it, from 1.
func Place(c Cell) Message { return Nums("cell", c.Row+1, c.Col+1) }

func (m Message) String() string { return fmt.Sprint(m.Code, m.Args) }

func (m Message) Error() string { return m.String() }

// Is makes messages with the same code match in errors.Is.
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && other.Code == m.Code
}

// ListCode is the code of a message that shows all its arguments, in order.
const ListCode = "list"

// List joins any number of arguments into one message.
func List[T Arg](items []T) Message {
	args := make([]Arg, len(items))
	for i, item := range items {
		args[i] = item
	}
	return Message{Code: ListCode, Args: args}
}
