package window

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"rockpool/storage/font"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"rockpool/ui/kit"
	"rockpool/ui/text"
)

// chooseLanguage takes the one in the settings, else the system's if the catalogue has it.
func chooseLanguage(setting string) string {
	system, _, _ := strings.Cut(lang.SystemLocale().String(), "-")
	for _, language := range []string{setting, system} {
		if slices.Contains(text.Languages, language) {
			return language
		}
	}
	return text.English
}

// toolkitWords are Fyne's own strings that this window can show, with their codes.
var toolkitWords = map[string]string{
	"Quit": "action.quit", "Cut": "action.cut", "Copy": "action.copy", "Paste": "action.paste",
	"Select all": "action.selectall", "Undo": "action.undo", "Redo": "action.redo",
}

// teachToolkit makes Fyne's context menus speak the window's language. Fyne follows
// the system's locale alone, so the words are filed under that.
func teachToolkit(catalogue *text.Catalogue) {
	words := map[string]string{"(Select one)": " "}
	for english, code := range toolkitWords {
		words[english] = catalogue.Get(code)
	}
	data, _ := json.Marshal(words) // strings always encode
	_ = lang.AddTranslationsForLocale(data, lang.SystemLocale())
}

// fontsFor gives Korean fonts of its own, as Fyne takes Hangul from the system in one weight only.
func fontsFor(language string) (kit.Fonts, error) {
	if language != "ko" {
		return kit.Fonts{}, nil
	}
	return hangulFonts()
}

var hangulFonts = sync.OnceValues(func() (kit.Fonts, error) {
	regular, err := font.Hangul(false)
	if err != nil {
		return kit.Fonts{}, err
	}
	bold, err := font.Hangul(true)
	if err != nil {
		return kit.Fonts{}, err
	}
	return kit.Fonts{
		Regular: fyne.NewStaticResource("hangul.ttf", regular),
		Bold:    fyne.NewStaticResource("hangul-bold.ttf", bold),
	}, nil
})
