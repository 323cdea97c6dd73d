package window

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"rockpool/storage/font"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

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

// boldFont is nil but for Korean, as Fyne takes Hangul from the system in the regular weight only.
func boldFont(language string) (fyne.Resource, error) {
	if language != "ko" {
		return nil, nil
	}
	return boldHangul()
}

var boldHangul = sync.OnceValues(func() (fyne.Resource, error) {
	file, err := font.BoldHangul()
	if err != nil {
		return nil, err
	}
	return fyne.NewStaticResource("hangul-bold.ttf", file), nil
})
