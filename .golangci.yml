version: "2"

run:
  build-tags: [realwindow]

linters:
  default: standard
  enable:
    - asasalint
    - bidichk
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exhaustive
    - gocheckcompilerdirectives
    - gochecknoinits
    - gocognit
    - gocritic
    - godot
    - intrange
    - makezero
    - mirror
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      # Imports run one way: ui uses solver and levels, which use model.
      rules:
        model:
          files: ["${base-path}/model/**"]
          deny:
            - { pkg: gridwright/solver, desc: model is the bottom layer }
            - { pkg: gridwright/levels, desc: model is the bottom layer }
            - { pkg: gridwright/ui, desc: model is the bottom layer }
        solver:
          files: ["${base-path}/solver/**"]
          deny:
            - { pkg: gridwright/levels, desc: solver uses only model }
            - { pkg: gridwright/ui, desc: solver uses only model }
        levels:
          files: ["${base-path}/levels/**"]
          deny:
            - { pkg: gridwright/ui, desc: levels uses only model }
        levels-without-solver:
          # The tests of the bundled levels solve them.
          files: ["${base-path}/levels/**", "!${base-path}/levels/examples/*_test.go"]
          deny:
            - { pkg: gridwright/solver, desc: levels uses only model }
        render:
          files: ["${base-path}/ui/internal/render/**"]
          deny:
            - { pkg: gridwright/solver, desc: render uses only model }
            - { pkg: gridwright/levels, desc: render uses only model }
        fyne:
          files: [$all, "!${base-path}/ui/internal/window/**"]
          deny:
            - { pkg: fyne.io, desc: only ui/internal/window and below may use Fyne }
    exhaustive:
      default-signifies-exhaustive: true
      # These count their enum's values, and are not among them.
      ignore-constants: '^gridwright/model\.Directions$'
    gocognit:
      min-complexity: 30
    modernize:
      # An iterator costs more than an index in the solvers' inner loops.
      disable: [slicesbackward]
    nolintlint:
      require-explanation: true
      require-specific: true
    thelper:
      test: { begin: false }
      benchmark: { begin: false }
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [gridwright]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
