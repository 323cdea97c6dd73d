package statement

import (
	"encoding/base64"
	"html/template"
	"path"
	"strings"

	"rockpool/model"
)

var (
	texComment = model.Pattern(`(?m)^[ \t]*%.*\n?|([^\\\n])%.*`)
	// texPiece is the markup that statements commonly use, with what it holds.
	texPiece = model.Pattern(`\\[#$%&_{}\\]|\$\$?([^$]+)\$\$?|\\(emph|text(?:bf|it|tt)|(?:sub)?section)\*?` +
		`\{([^{}]*)\}|\\(?:begin|end)\{\w+\}|\\item\b|\\centering\b|~|\n\s*\n|` + texGraphics().String())
)

// tex is a passage that is TeX already. Its comments are dropped, as they may be the jury's.
func (r *reader) tex(source string) Passage {
	source = strings.TrimSpace(texComment().ReplaceAllString(source, "$1"))
	shown := map[string]Image{}
	source = texGraphics().ReplaceAllStringFunc(source, func(command string) string {
		parts := texGraphics().FindStringSubmatch(command)
		image := r.image(parts[2], "", ".png", ".jpg", ".jpeg")
		shown[image.Name] = image
		return parts[1] + "{" + image.Name + "}"
	})
	return Passage{TeX: source, HTML: template.HTML("<p>" + texAsHTML(source, shown) + "</p>")}
}

// texAsHTML leaves the commands that it does not know as text.
func texAsHTML(source string, images map[string]Image) string {
	var page strings.Builder
	done := 0
	for _, at := range texPiece().FindAllStringIndex(source, -1) {
		page.WriteString(template.HTMLEscapeString(source[done:at[0]]))
		page.WriteString(pieceAsHTML(texPiece().FindStringSubmatch(source[at[0]:at[1]]), images))
		done = at[1]
	}
	return page.String() + template.HTMLEscapeString(source[done:])
}

func pieceAsHTML(parts []string, images map[string]Image) string {
	piece := parts[0]
	switch {
	case parts[1] != "":
		return formulaAsHTML(parts[1])
	case parts[2] != "":
		tag := tagOf(parts[2])
		return "<" + tag + ">" + texAsHTML(parts[3], images) + "</" + tag + ">"
	case parts[5] != "":
		return images[parts[5]].asHTML()
	case piece == `\\`:
		return "<br>"
	case piece == `\item`:
		return "<br>•"
	case piece == "~":
		return "&nbsp;"
	case piece[0] == '\n':
		return "</p>\n<p>"
	case len(piece) == 2:
		return template.HTMLEscapeString(piece[1:])
	}
	return ""
}

func tagOf(command string) string {
	switch command {
	case "emph", "textit":
		return "em"
	case "texttt":
		return "code"
	}
	return "strong"
}

// HTML shows the image as a paragraph of its own.
func (i Image) HTML() template.HTML { return template.HTML("<p>" + i.asHTML() + "</p>") }

func (i Image) asHTML() string {
	kind := "image/jpeg"
	if path.Ext(i.Name) == ".png" {
		kind = "image/png"
	}
	return `<img alt="" src="data:` + kind + ";base64," + base64.StdEncoding.EncodeToString(i.Content) + `">`
}
