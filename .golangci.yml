version: "2"
linters:
  default: standard
  enable: [errorlint, forbidigo, gocritic, nilerr, nolintlint, revive, unconvert, unparam]
  settings:
    forbidigo:
      forbid:
        - pattern: ^widget\.New(Button.*|Check.*|Entry|List|RadioGroup|Select.*|Slider|Table)$
          msg: it keeps Esc from its dialog; use the one in ui/kit
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
