version: "2"

run:
  build-tags: [realwindow, browser]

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
        # Each of jobs, answers, editor, play, tab and studio imports only those before it.
        jobs:
          files: ["${base-path}/ui/internal/jobs/**"]
          deny:
            - { pkg: gridwright/ui/internal/answers, desc: jobs comes before answers }
            - { pkg: gridwright/ui/internal/editor, desc: jobs comes before editor }
            - { pkg: gridwright/ui/internal/play, desc: jobs comes before play }
            - { pkg: gridwright/ui/internal/tab, desc: jobs comes before tab }
            - { pkg: gridwright/ui/internal/studio, desc: jobs comes before studio }
            - { pkg: gridwright/ui/internal/window, desc: jobs comes before window }
        answers:
          files: ["${base-path}/ui/internal/answers/**"]
          deny:
            - { pkg: gridwright/ui/internal/editor, desc: answers comes before editor }
            - { pkg: gridwright/ui/internal/play, desc: answers comes before play }
            - { pkg: gridwright/ui/internal/tab, desc: answers comes before tab }
            - { pkg: gridwright/ui/internal/studio, desc: answers comes before studio }
            - { pkg: gridwright/ui/internal/window, desc: answers comes before window }
        editor:
          files: ["${base-path}/ui/internal/editor/**"]
          deny:
            - { pkg: gridwright/ui/internal/play, desc: editor comes before play }
            - { pkg: gridwright/ui/internal/tab, desc: editor comes before tab }
            - { pkg: gridwright/ui/internal/studio, desc: editor comes before studio }
            - { pkg: gridwright/ui/internal/window, desc: editor comes before window }
        play:
          files: ["${base-path}/ui/internal/play/**"]
          deny:
            - { pkg: gridwright/ui/internal/tab, desc: play comes before tab }
            - { pkg: gridwright/ui/internal/studio, desc: play comes before studio }
            - { pkg: gridwright/ui/internal/window, desc: play comes before window }
        tab:
          files: ["${base-path}/ui/internal/tab/**"]
          deny:
            - { pkg: gridwright/ui/internal/studio, desc: tab comes before studio }
            - { pkg: gridwright/ui/internal/window, desc: tab comes before window }
        studio:
          files: ["${base-path}/ui/internal/studio/**"]
          deny:
            - { pkg: gridwright/ui/internal/window, desc: studio comes before window }
        below-the-studio:
          files:
            - "${base-path}/ui/internal/cli/**"
            - "${base-path}/ui/internal/edit/**"
            - "${base-path}/ui/internal/events/**"
            - "${base-path}/ui/internal/cases/**"
            - "${base-path}/ui/internal/fonts/**"
            - "${base-path}/ui/internal/lossy/**"
            - "${base-path}/ui/internal/program/**"
            - "${base-path}/ui/internal/watch/**"
            - "${base-path}/ui/internal/modes/**"
            - "${base-path}/ui/internal/render/**"
            - "${base-path}/ui/internal/rescue/**"
            - "${base-path}/ui/internal/save/**"
            - "${base-path}/ui/internal/share/**"
            - "${base-path}/ui/internal/settings/**"
            - "${base-path}/ui/internal/words/**"
          deny:
            - { pkg: gridwright/ui/internal/jobs, desc: the studio is built on this package }
            - { pkg: gridwright/ui/internal/answers, desc: the studio is built on this package }
            - { pkg: gridwright/ui/internal/editor, desc: the studio is built on this package }
            - { pkg: gridwright/ui/internal/play, desc: the studio is built on this package }
            - { pkg: gridwright/ui/internal/tab, desc: the studio is built on this package }
            - { pkg: gridwright/ui/internal/studio, desc: the studio is built on this package }
            - { pkg: gridwright/ui/internal/window, desc: the studio is built on this package }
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
