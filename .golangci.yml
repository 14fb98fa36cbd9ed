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
        # The studio's packages, in import order. Each line keeps one from those before it. Their tests
        # run in a whole tab.
        jobs: { files: ["!$test", "**/studio/{events}/**"], deny: [pkg: gridwright/ui/internal/studio/jobs] }
        dialog: { files: ["!$test", "**/studio/{events,jobs}/**"], deny: [pkg: gridwright/ui/internal/studio/dialog] }
        settings: { files: ["!$test", "**/studio/{events,jobs,dialog}/**"], deny: [pkg: gridwright/ui/internal/studio/settings] }
        rescue: { files: ["!$test", "**/studio/{events,jobs,dialog,settings}/**"], deny: [pkg: gridwright/ui/internal/studio/rescue] }
        logbook: { files: ["!$test", "**/studio/{events,jobs,dialog,settings,rescue}/**"], deny: [pkg: gridwright/ui/internal/studio/logbook] }
        answers: { files: ["!$test", "**/studio/{events,jobs,dialog,settings,rescue,logbook}/**"], deny: [pkg: gridwright/ui/internal/studio/answers] }
        edit: { files: ["!$test", "**/studio/{events,jobs,dialog,settings,rescue,logbook,answers}/**"], deny: [pkg: gridwright/ui/internal/studio/edit] }
        editor: { files: ["!$test", "**/studio/{events,jobs,dialog,settings,rescue,logbook,answers,edit}/**"], deny: [pkg: gridwright/ui/internal/studio/editor] }
        play: { files: ["!$test", "**/studio/{events,jobs,dialog,settings,rescue,logbook,answers,edit,editor}/**"], deny: [pkg: gridwright/ui/internal/studio/play] }
        pack: { files: ["!$test", "**/studio/{events,jobs,dialog,settings,rescue,logbook,answers,edit,editor,play}/**"], deny: [pkg: gridwright/ui/internal/studio/pack] }
        files: { files: ["!$test", "**/studio/{events,jobs,dialog,settings,rescue,logbook,answers,edit,editor,play,pack}/**"], deny: [pkg: gridwright/ui/internal/studio/files] }
        focus: { files: ["!$test", "**/studio/{events,jobs,dialog,settings,rescue,logbook,answers,edit,editor,play,pack,files}/**"], deny: [pkg: gridwright/ui/internal/studio/focus] }
        solving: { files: ["!$test", "**/studio/{events,jobs,dialog,settings,rescue,logbook,answers,edit,editor,play,pack,files,focus}/**"], deny: [pkg: gridwright/ui/internal/studio/solving] }
        stored: { files: ["!$test", "**/studio/{events,jobs,dialog,settings,rescue,logbook,answers,edit,editor,play,pack,files,focus,solving}/**"], deny: [pkg: gridwright/ui/internal/studio/stored] }
        timeline: { files: ["!$test", "**/studio/{events,jobs,dialog,settings,rescue,logbook,answers,edit,editor,play,pack,files,focus,solving,stored}/**"], deny: [pkg: gridwright/ui/internal/studio/timeline] }
        design: { files: ["!$test", "**/studio/{events,jobs,dialog,settings,rescue,logbook,answers,edit,editor,play,pack,files,focus,solving,stored,timeline}/**"], deny: [pkg: gridwright/ui/internal/studio/design] }
        tab: { files: ["!$test", "**/studio/{events,jobs,dialog,settings,rescue,logbook,answers,edit,editor,play,pack,files,focus,solving,stored,timeline,design}/**"], deny: [pkg: gridwright/ui/internal/studio/tab] }
        studio: { files: ["!$test", "**/studio/*/**"], deny: [pkg: gridwright/ui/internal/studio$] }
        without-the-studio:
          files: ["!$test", "${base-path}/ui/internal/**", "!**/internal/{studio,window,realwindow}/**"]
          deny:
            - { pkg: gridwright/ui/internal/studio, desc: only the window uses the studio }
        without-the-window:
          files: ["${base-path}/ui/internal/**", "!**/internal/{window,realwindow}/**"]
          deny:
            - { pkg: gridwright/ui/internal/window, desc: the window is a front end }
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
