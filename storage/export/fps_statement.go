package export

import (
	"fmt"
	"html/template"
	"time"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/storage/export/statement"
)

var inlineImage = model.Pattern(`src="data:image/(png|jpeg);base64,([^"]*)"`)

func (p *plan) writeFPSStatement(x *xmlWriter, samples []*testset.Case) {
	x.text("title", p.Title)
	if p.TimeLimit%time.Second == 0 {
		x.plain("time_limit", fmt.Sprint(int(p.TimeLimit.Seconds())), attribute("unit", "s"))
	} else { // QingdaoU takes only whole numbers
		x.plain("time_limit", fmt.Sprint(p.TimeLimit.Milliseconds()), attribute("unit", "ms"))
	}
	x.plain("memory_limit", fmt.Sprint(p.MemoryMiB), attribute("unit", "mb"))
	story := p.Statement.Story.HTML
	if story == "" { // QingdaoU refuses an empty one
		story = statement.Plain(p.Title).HTML
	}
	if len(samples) > 0 {
		story += "\n" + statement.Image{Name: "sample.png", Content: p.Picture(samples[0])}.HTML()
	}
	// The judges keep pictures as files, and put each one's address in place of its name.
	var images [][2]string
	write := func(tag string, html template.HTML) {
		x.text(tag, inlineImage().ReplaceAllStringFunc(string(html), func(source string) string {
			parts := inlineImage().FindStringSubmatch(source)
			name := fmt.Sprintf("rockpool-picture-%d.%s", len(images)+1, parts[1])
			images = append(images, [2]string{name, parts[2]})
			return `src="` + name + `"`
		}))
	}
	write("description", story)
	write("input", p.Statement.Input.HTML)
	write("output", p.Statement.Output.HTML)
	for _, c := range samples {
		x.data("sample_input", c.Name, p.Spec.Text(c.Input))
		x.data("sample_output", c.Name, fpsAnswer(c.Answer))
	}
	write("hint", p.Statement.Scoring.HTML)
	for _, image := range images {
		x.open("img")
		x.plain("src", image[0])
		x.plain("base64", image[1])
		x.close()
	}
}
