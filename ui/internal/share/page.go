package share

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"image/color"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/save"
)

//go:embed page/page.html page/page.css page/*.js
var sources embed.FS

// ErrNothingToPlay is returned by [Page] if every level is a draft.
var ErrNothingToPlay = errors.New("no level is a whole puzzle, so there is nothing to play")

// Page returns the page for a pack. It holds the boards, their titles and who made them, and
// nothing else of the pack's. Drafts are left out, and their indexes returned. A pack with no
// title takes the name of the path that the page is for.
func Page(pack model.Collection, path string) (page []byte, drafts []int, err error) {
	var playable []pageLevel
	for i, level := range pack.Levels {
		if level.Puzzle.Validate() != nil {
			drafts = append(drafts, i)
			continue
		}
		playable = append(playable, pageLevelOf(level, i+1, pack.Info))
	}
	if playable == nil {
		return nil, drafts, ErrNothingToPlay
	}
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	script, style := script(), style()
	content := pageContent{
		Title: levels.Printable(cmp.Or(pack.Info.Title, name)), Credits: credits(pack.Info),
		Pack:   pagePack{ID: idOf(playable), Levels: playable},
		Script: template.JS(script), Style: template.CSS(style),
		// The browser itself then keeps the page off the network, and runs no other script.
		Policy: fmt.Sprintf("default-src 'none'; img-src data:; script-src %s; style-src %s", policyHash(script), policyHash(style)),
	}
	var out bytes.Buffer
	if err := template.Must(template.New("page").Parse(source("page.html"))).Execute(&out, content); err != nil {
		return nil, nil, fmt.Errorf("making the page: %w", err)
	}
	return out.Bytes(), drafts, nil
}

// Replaced is [save.Replaced] for a page: an earlier page is no loss, and any other file is.
func Replaced(path string) []string {
	lost := save.Replaced(path, nil)
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return lost
	}
	if old, err := os.ReadFile(path); err == nil && isPage(old) {
		return nil
	}
	return lost
}

func isPage(data []byte) bool {
	const head = "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"generator\" content=\"Gridwright\">\n"
	return bytes.HasPrefix(data, []byte(head))
}

// pageContent fills in page.html.
type pageContent struct {
	Title, Policy string
	Credits       []string
	Pack          pagePack
	Script        template.JS
	Style         template.CSS
}

type pagePack struct {
	ID     string      `json:"id"`
	Levels []pageLevel `json:"levels"`
}

// pageLevel is Level in rules.js.
type pageLevel struct {
	ID     string `json:"id"` // of the board, so that progress outlasts a new title or order
	Title  string `json:"title"`
	Credit string `json:"credit"`
	board
	Decoration []int `json:"decoration,omitempty"`
}

func pageLevelOf(level model.Level, number int, pack model.Info) pageLevel {
	// A level's notes are never searched for credit, as they may give its solution away.
	credit := credits(model.Info{Author: cmp.Or(level.Info.Author, pack.Author), Properties: level.Info.Properties})
	b := boardOf(level.Puzzle)
	page := pageLevel{ID: idOf(b), Title: Title(level, number), Credit: strings.Join(credit, " · "), board: b}
	for _, at := range level.Puzzle.Decoration() {
		page.Decoration = append(page.Decoration, level.Puzzle.Size().Index(at))
	}
	return page
}

// Title returns what a level is called on the page, and so in its results.
func Title(level model.Level, number int) string {
	title := asLabel(level.Info.Title)
	if strings.Trim(title, "0123456789") == "" {
		return "Level " + cmp.Or(title, strconv.Itoa(number))
	}
	return title
}

var numbered = regexp.MustCompile(`(?i)^level \d+$`)

// IsNumbered reports whether a title only numbers its level.
func IsNumbered(title string) bool { return numbered.MatchString(title) }

func idOf[T board | []pageLevel](value T) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(value) // a hash takes any write, and these types always encode
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

func policyHash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// source returns a file of page/, with the line ends that a browser takes its hash from.
func source(name string) string {
	data, err := sources.ReadFile("page/" + name)
	if err != nil {
		panic(err) // it is embedded
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

var importLine = regexp.MustCompile(`(?m)^import .*\n`)

// script joins the modules into one, each after those that it imports.
func script() string {
	var joined strings.Builder
	for _, name := range []string{"rules.js", "dom.js", "controls.js", "board.js", "record.js", "results.js", "main.js"} {
		joined.WriteString(importLine.ReplaceAllString(source(name), ""))
	}
	return joined.String()
}

func style() string {
	return colours(render.Light()) + "@media (prefers-color-scheme: dark) {" + colours(render.Dark()) + "}\n" + source("page.css")
}

// colours gives the page the studio's palette, as CSS variables.
func colours(p render.Palette) string {
	named := map[string]color.NRGBA{
		"backdrop": p.Backdrop, "floor": p.Floor, "grid": p.GridLine, "mortar": p.Mortar, "wall": p.Wall, "byte": p.Byte,
		"box": p.Box, "box-edge": p.BoxEdge, "placed": p.Placed, "placed-edge": p.PlacedEdge, "goal": p.Goal,
		"player": p.Player, "trouble": p.Trouble, "muted": p.Muted, "ink": p.Ink, "paper": p.Paper,
	}
	var css strings.Builder
	for _, name := range slices.Sorted(maps.Keys(named)) {
		c := named[name]
		fmt.Fprintf(&css, "--%s:#%02x%02x%02x%02x;", name, c.R, c.G, c.B, c.A)
	}
	return ":root{" + css.String() + "}\n"
}
