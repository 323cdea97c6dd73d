package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/gofont/gomono"
)

// look is Rockpool's theme: Fyne's, a little denser and in the colours of the sea.
type look struct {
	fyne.Theme
	choice string
	bold   fyne.Resource
}

// Theme returns the look for a choice: "light", "dark", or empty for the system's. Bold may be nil for Fyne's font.
func Theme(choice string, bold fyne.Resource) fyne.Theme {
	return look{Theme: theme.DefaultTheme(), choice: choice, bold: bold}
}

// The grounds of marked text: what has changed, and a whole line that needs a look.
const (
	ColourMark fyne.ThemeColorName = "mark"
	ColourTint fyne.ThemeColorName = "tint"
)

// palettes gives the light and the dark colour of each name that differs from Fyne's.
var palettes = map[fyne.ThemeColorName][2]color.NRGBA{
	theme.ColorNameBackground:          {{250, 251, 252, 255}, {24, 30, 37, 255}},
	theme.ColorNameForeground:          {{28, 38, 50, 255}, {228, 234, 240, 255}},
	theme.ColorNamePlaceHolder:         {{98, 111, 125, 255}, {150, 163, 177, 255}},
	theme.ColorNameDisabled:            {{160, 169, 179, 255}, {96, 107, 119, 255}},
	theme.ColorNamePrimary:             {{8, 122, 160, 255}, {70, 184, 220, 255}},
	theme.ColorNameHyperlink:           {{8, 122, 160, 255}, {70, 184, 220, 255}},
	theme.ColorNameForegroundOnPrimary: {{255, 255, 255, 255}, {10, 26, 34, 255}},
	theme.ColorNameFocus:               {{8, 122, 160, 50}, {70, 184, 220, 60}},
	theme.ColorNameSelection:           {{8, 122, 160, 45}, {70, 184, 220, 60}},
	theme.ColorNameButton:              {{231, 236, 241, 255}, {44, 54, 65, 255}},
	theme.ColorNameDisabledButton:      {{240, 243, 246, 255}, {32, 39, 47, 255}},
	theme.ColorNameInputBackground:     {{241, 244, 247, 255}, {32, 40, 49, 255}},
	theme.ColorNameInputBorder:         {{178, 188, 200, 255}, {80, 93, 108, 255}},
	theme.ColorNameSeparator:           {{222, 227, 233, 255}, {44, 54, 65, 255}},
	theme.ColorNameMenuBackground:      {{255, 255, 255, 255}, {36, 45, 55, 255}},
	theme.ColorNameOverlayBackground:   {{250, 251, 252, 255}, {24, 30, 37, 255}},
	theme.ColorNameHeaderBackground:    {{241, 244, 247, 255}, {32, 40, 49, 255}},
	theme.ColorNameShadow:              {{20, 40, 60, 36}, {0, 0, 0, 110}},
	theme.ColorNameScrollBar:           {{90, 104, 120, 130}, {160, 174, 190, 130}},
	theme.ColorNameSuccess:             {{22, 128, 66, 255}, {84, 204, 130, 255}},
	theme.ColorNameWarning:             {{170, 98, 0, 255}, {244, 176, 66, 255}},
	theme.ColorNameError:               {{200, 36, 44, 255}, {255, 118, 118, 255}},

	ColourMark: {{255, 206, 92, 255}, {128, 88, 12, 255}},
	ColourTint: {{253, 234, 234, 255}, {62, 36, 41, 255}},
}

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:           13,
	theme.SizeNameCaptionText:    11,
	theme.SizeNameSubHeadingText: 15,
	theme.SizeNamePadding:        3,
	theme.SizeNameInnerPadding:   6,
	theme.SizeNameInlineIcon:     18,
	theme.SizeNameLineSpacing:    2,
}

func (l look) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	pair, own := palettes[name]
	variant, colour := theme.VariantLight, pair[0]
	if l.choice == "dark" || l.choice != "light" && system == theme.VariantDark {
		variant, colour = theme.VariantDark, pair[1]
	}
	if !own {
		return l.Theme.Color(name, variant)
	}
	if name != theme.ColorNameForeground {
		return colour
	}
	// For a menu's keys Fyne keeps only the low byte of 95% of this alpha, which for
	// a fully opaque colour leaves them all but invisible.
	const nearlyOpaque = 65450
	r, g, b, _ := colour.RGBA()
	return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: nearlyOpaque}
}

// monospace replaces Fyne's, whose underscore is cut off at most sizes.
var monospace = fyne.NewStaticResource("GoMono.ttf", gomono.TTF)

func (l look) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Monospace:
		return monospace
	case style.Bold && l.bold != nil:
		return l.bold
	}
	return l.Theme.Font(style)
}

func (l look) Size(name fyne.ThemeSizeName) float32 {
	if size, own := sizes[name]; own {
		return size
	}
	return l.Theme.Size(name)
}

// IsDark reports whether the window is in its dark colours now.
func IsDark() bool {
	return theme.Color(theme.ColorNameBackground) == palettes[theme.ColorNameBackground][1]
}
