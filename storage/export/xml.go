package export

import (
	"bytes"
	"context"
	"encoding/xml"
	"io"
	"strings"
	"unicode/utf8"

	"rockpool/model"
)

// xmlWriter writes a document an element at a time, and keeps the first error for finish.
type xmlWriter struct {
	ctx     context.Context
	encoder *xml.Encoder
	opened  []xml.StartElement
	err     error
}

// xmlText has one of its fields. Only an escaped carriage return survives a parser.
type xmlText struct {
	Raw     []byte `xml:",cdata"`
	Escaped []byte `xml:",chardata"`
}

func newXMLWriter(ctx context.Context, w io.Writer) *xmlWriter {
	x := &xmlWriter{ctx: ctx, encoder: xml.NewEncoder(w)}
	x.encoder.Indent("", " ")
	_, x.err = io.WriteString(w, xml.Header)
	return x
}

func attribute(name, value string) xml.Attr {
	return xml.Attr{Name: xml.Name{Local: name}, Value: value}
}

func (x *xmlWriter) try(step func() error) {
	if x.err == nil {
		x.err = x.ctx.Err()
	}
	if x.err == nil {
		x.err = step()
	}
}

func (x *xmlWriter) open(tag string, attributes ...xml.Attr) {
	start := xml.StartElement{Name: xml.Name{Local: tag}, Attr: attributes}
	x.opened = append(x.opened, start)
	x.try(func() error { return x.encoder.EncodeToken(start) })
}

func (x *xmlWriter) close() {
	last := x.opened[len(x.opened)-1]
	x.opened = x.opened[:len(x.opened)-1]
	x.try(func() error { return x.encoder.EncodeToken(last.End()) })
}

func (x *xmlWriter) element(tag string, content xmlText, attributes []xml.Attr) {
	start := xml.StartElement{Name: xml.Name{Local: tag}, Attr: attributes}
	x.try(func() error { return x.encoder.EncodeElement(content, start) })
}

// plain writes a short value.
func (x *xmlWriter) plain(tag, value string, attributes ...xml.Attr) {
	x.element(tag, xmlText{Escaped: []byte(value)}, attributes)
}

// text writes words for people, less any character that XML cannot hold.
func (x *xmlWriter) text(tag, text string) {
	legal := strings.Map(func(r rune) rune {
		if isIllegalInXML(r) {
			return -1
		}
		return r
	}, text)
	x.data(tag, "", []byte(legal))
}

// data writes bytes that must arrive as they are, or names their owner in the error.
func (x *xmlWriter) data(tag, owner string, data []byte, attributes ...xml.Attr) {
	switch {
	case !utf8.Valid(data) || bytes.ContainsFunc(data, isIllegalInXML):
		x.try(func() error { return model.Say("export.xml.character", model.Excerpt(owner)) })
	case bytes.ContainsRune(data, '\r'):
		x.element(tag, xmlText{Escaped: data}, attributes)
	default:
		x.element(tag, xmlText{Raw: data}, attributes)
	}
}

func isIllegalInXML(r rune) bool {
	return r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF
}

func (x *xmlWriter) finish() error {
	for len(x.opened) > 0 {
		x.close()
	}
	x.try(x.encoder.Close)
	return x.err
}
