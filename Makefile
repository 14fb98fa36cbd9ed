# `make help` lists the targets.

FUZZTIME ?= 10s
BENCH    ?= .

LINT_VERSION := v2.15.0
LINT         := .tools/$(LINT_VERSION)/golangci-lint
# The type checker and the linter of the shared page's JavaScript.
TSC_VERSION   := 7.1.2
BIOME_VERSION := 2.6.12
PAGE_TOOLS    := .tools/page-$(TSC_VERSION)-$(BIOME_VERSION)
PAGE          := ui/internal/share/page

PROGRAM  = gridwright$(shell go env GOEXE)
NEED     := sh packaging/need.sh
HEADLESS := CGO_ENABLED=0 go build -tags headless
# The packages that are the same with or without a window, and those that need no C.
CORE     := ./model/... ./solver/... ./levels/...
PURE_GO  = $(shell go list -e -tags headless ./... | grep -Ev '/ui/internal/(real)?window')

.PHONY: help run test lint bench build headless fuzz screenshots package

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

run: ## Open the window, on FILES if given; with no display, solve the examples here
	@if $(NEED) window; then \
		echo "Building. The first time takes a few minutes."; \
		go build -o $(PROGRAM) .; \
	else \
		echo "The window cannot be built without them, so this is the terminal build."; \
		$(HEADLESS) -o $(PROGRAM) .; \
	fi
	@./$(PROGRAM) $(FILES)

test: ## Run every test, the last of them in a real browser and a real window
	@$(NEED) window tests browser compilers
	go test . $(CORE)
	go test -race ./ui/...
	go test -count=1 -tags browser ./ui/internal/share -run InBrowser
ifeq ($(shell uname -s),Linux)
	go test -count=1 -tags realwindow ./ui/internal/realwindow
else
	@echo "Skipped the real-window tests, which need Linux."
endif

lint: $(LINT) $(PAGE_TOOLS) ## Run golangci-lint and go vet under every build tag, and check the shared page
	@$(NEED) window
	$(LINT) run ./...
	CGO_ENABLED=0 $(LINT) run --build-tags headless . ./ui
	go vet -tags realwindow,browser ./...
	for system in linux windows darwin; do \
		CGO_ENABLED=0 GOOS=$$system go vet -tags headless $(PURE_GO) || exit; \
	done
	cd $(PAGE) && "$(CURDIR)/$(PAGE_TOOLS)/node_modules/.bin/tsc"
	cd $(PAGE) && "$(CURDIR)/$(PAGE_TOOLS)/node_modules/.bin/biome" check --error-on-warnings

$(PAGE_TOOLS):
	@$(NEED) npm
	npm install --no-save --no-fund --no-audit --prefix $@.new typescript@$(TSC_VERSION) @biomejs/biome@$(BIOME_VERSION)
	mv $@.new $@

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

bench: ## Run the benchmarks, or those that match BENCH
	go test -p 1 -run '^$$' -bench '$(BENCH)' -benchmem -timeout 1h $(PURE_GO)

build: ## Build ./gridwright
	@$(NEED) window
	go build -o $(PROGRAM) .

headless: ## Build ./gridwright with the commands alone, which needs no C
	$(HEADLESS) -o $(PROGRAM) .

fuzz: ## Run each fuzz target for FUZZTIME
	@set -e; for package in $(PURE_GO); do \
		tests=$$(go test -list '^Fuzz' $$package); \
		for target in $$(echo "$$tests" | grep '^Fuzz'); do \
			echo "$$package $$target"; \
			go test -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) $$package; \
		done; \
	done

screenshots: ## Redraw the pictures in docs/images
	@$(NEED) window tests
	go test -count=1 -tags realwindow ./ui/internal/realwindow -run TestScreenshots -screenshots="$(CURDIR)/docs/images"

package: ## Build the Linux and Windows packages in dist/
	@$(NEED) window packages
	sh packaging/package.sh
