package format_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"rockpool/model"
	"rockpool/model/format"
)

func TestAMistakeIsNamedWithItsPlace(t *testing.T) {
	const grid = "R C\ngrid R C"
	plain := described(grid)
	with := func(old, changed string) string { return strings.Replace(plain, old, changed, 1) }
	say := english(t)
	for text, want := range map[string]string{
		"":                                              "1:1 missing",
		"version = 2\ncolour = 1":                       "1:11 newer",
		"version = 1\ntitle = \"\xb0\xa1\"":             "2:10 encoding",
		"\xff\xfev\x00":                                 "1:1 encoding",
		"version = 1\ntitle = T":                        "2:9 syntax",
		"version =\u00a01":                              "1:10 character",
		"version = 1\ntitle = “T”":                      "2:9 character",
		plain + "벽 = \"x\"":                             "11:1 character",
		described(grid, "1\u00a0<=\u3000Q"):             "6:16 unknown",
		"colour = 1\n" + plain:                          "1:1 key",
		"title = \"U\"\n" + plain:                       "3:1 twice",
		"time_limit = 2\n" + plain:                      "1:14 time",
		"origin = 2\n" + plain:                          "1:10 number",
		with("rules = []\n", "") + "rules = []":         "10:1 misplaced",
		plain + "rock = \"#\"":                          "11:8 overlap",
		plain + "deep = \"-1\"":                         "11:8 packed",
		plain + "deep = 1":                              "11:8 text",
		plain + "key = \"z..a\"":                        "11:7 range",
		plain + "key = { symbl = \"k\" }":               "11:9 key",
		plain + "[markers]\nat = \"R C\"":               "12:7 marker",
		with("[]", `["\u0031 <= Q"]`):                   "6:21 unknown",
		described("R C"):                                "3:9 grid.none",
		described(grid + "\ngrid R C"):                  "6:1 grid.layers",
		described("R C H\ngrid (R*H) C"):                "5:6 side",
		described("R C\ngrid R (C + Q)"):                "5:13 unknown",
		described("R R\ngrid R R"):                      "4:3 twice",
		described("R, C\ngrid R C"):                     "4:1 name",
		described(grid + "\nrepeat R"):                  "6:1 repeat",
		described(grid + "\nrow R a\nrow a b"):          "7:5 count",
		described(grid, "R = 1"):                        "6:13 unexpected",
		described(grid, "R <= 10^9"):                    "6:18 operator",
		described(grid, "R <= C // 2"):                  "6:18 operator",
		described(grid, "R < 2 && C < 2"):               "6:17 operator",
		described(grid, "R <="):                         "6:15 unfinished",
		described(grid, "R"):                            "6:11 comparison",
		described(grid, "R < 1/0"):                      "6:15 overflow",
		described(grid, "R < 1e19"):                     "6:15 overflow",
		described(grid, "R < 2.5"):                      "6:15 whole",
		described(grid, "count(fire) == 1"):             "6:17 tile.unknown",
		described(grid, "wall == 1"):                    "6:11 tile.number",
		described(grid, "path(1, 1, floor)"):            "6:11 form",
		described(grid, `oneof(R, "ab")`):               "6:17 notletter",
		described(grid, "5 <= R <= 4"):                  "6:1 nosize",
		described(grid+"\nd", "d < 1", `oneof(d, "a")`): "7:11 letter",
		described(grid+"\nrow R a\nrow C b", "a < b"):   "8:11 lists",
	} {
		for _, saved := range []string{text, "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")} {
			_, err := format.Parse([]byte(saved))
			mistake, ok := errors.AsType[*format.Error](err)
			if !ok {
				t.Fatalf("%q: got %v", saved, err)
			}
			got := place(mistake.Line, mistake.Column) + " " + strings.TrimPrefix(mistake.Reason.Code, "describe.")
			if got != want || !strings.HasPrefix(say(model.Reason(err)), "line ") {
				t.Errorf("%q: got %s, want %s", saved, got, want)
			}
		}
	}
}

func TestFieldsAndTheirBounds(t *testing.T) {
	spec, text := example(t, "robots")
	b := read(t, spec, string(text)).First()
	var got []string
	for i, f := range spec.Fields {
		if f.Letter {
			got = append(got, fmt.Sprint(f.Name, " ", f.Letters))
		} else {
			got = append(got, fmt.Sprint(f.Name, spec.Bounds(b, i), f.Group))
		}
	}
	want := `x{0 1} 0, y{0 2} 1, face NESW, r{0 1} 3, c{0 2} 3, turn L\"?, EOF LRUD, type{-5 6} 7, digit{1 9} 8`
	if strings.Join(got, ", ") != want {
		t.Errorf("got %q", got)
	}
	if cells := fmt.Sprint(spec.MarkerCells(spec.Markers[1], b)); cells != "[{0 1} {1 2}]" {
		t.Errorf("the robots are at %s", cells)
	}
	if spec.FitValues(b) != b {
		t.Error("valid values were changed")
	}
	blank := spec.FitValues(model.Filled(model.Size{Rows: 4, Cols: 5}, spec.Blank()))
	if findings := spec.Check(blank.Input()); findings != nil {
		t.Errorf("%q: %v", spec.Text(blank.Input()), findings)
	}
}

func TestSymbols(t *testing.T) {
	spec, _ := example(t, "caves")
	for text, want := range map[string]string{
		"-2": "depth", "12": "depth", "??/": "rock", "S": "start", "끝": "goal",
		"13": "", "-0": "", "01": "", "s": "", "": "",
	} {
		symbol, ok := spec.SymbolOf(text)
		tile, _ := spec.Tile(symbol)
		if tile.Name != want || ok && (spec.SymbolText(symbol) != text || symbol < model.FirstWide) {
			t.Errorf("%q is %d, of %q", text, symbol, tile.Name)
		}
	}
	escape := builtIn(t, "escape")
	if got := string(escape.CommonSymbols()) + " " + string(escape.UniqueSymbols()); got != ".*X SD" {
		t.Errorf("got %q", got)
	}
	if escape.AnswerFor(model.Impossible) != "KAKTUS" || escape.Title().Code != "escape.title" {
		t.Error("Escape lost its words")
	}
}
