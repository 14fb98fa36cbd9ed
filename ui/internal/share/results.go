package share

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gridwright/levels"
	"gridwright/model"
)

// Results is what one player sent back.
type Results struct {
	Player string // random, and the same in all that come from one browser
	Name   string // may be empty
	Levels []Played
}

// PlayerName returns what to call a player. One who gave no name is known by the start of their ID.
func PlayerName(player, name string) string { return cmp.Or(name, fmt.Sprintf("Player %.4s", player)) }

// Played is a board as it was on the page, with the tries at it. Each has been replayed.
type Played struct {
	Title  string
	Puzzle model.Puzzle
	Tries  []Try
}

// MaxResults is the most bytes that results may take, packed or unpacked.
const MaxResults = 16 << 20

const (
	resultsVersion = 1
	beginMark      = "BEGIN GRIDWRIGHT RESULTS"
	endMark        = "END GRIDWRIGHT RESULTS"
)

var errTooLarge = fmt.Errorf("they are larger than the limit of %s", humanize.IBytes(MaxResults))

// HasResults reports whether a file or a paste has results in it, whole or not.
func HasResults(data []byte) bool {
	return bytes.Contains(asUTF8(data[:min(len(data), MaxResults)]), []byte(beginMark)) && !isPage(data)
}

func asUTF8(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot decode
	return text
}

// ReadResults reads every block of results in a text, such as a mail. It returns all or none.
func ReadResults(data []byte) ([]Results, error) {
	if len(data) > MaxResults {
		return nil, fmt.Errorf("the results cannot be read: %w", errTooLarge)
	}
	blocks := bytes.Split(asUTF8(data), []byte(beginMark))[1:]
	if len(blocks) == 0 {
		return nil, errors.New("there are no results here: they begin with the line " + beginMark)
	}
	all, room := make([]Results, len(blocks)), MaxResults
	for i, block := range blocks {
		unpacked, err := unpack(block, room)
		if err == nil {
			all[i], err = decode(unpacked)
		}
		if err != nil && len(blocks) > 1 {
			return nil, fmt.Errorf("results %d of %d cannot be read: %w", i+1, len(blocks), err)
		}
		if err != nil {
			return nil, fmt.Errorf("the results cannot be read: %w", err)
		}
		room -= len(unpacked)
	}
	return all, nil
}

// Mail and chat add quote marks, spaces and line ends, none of which are in base 64. A saved mail
// may also have HTML's tags and entities, and "=3D" for the padding.
var notBase64 = regexp.MustCompile(`<[^<>]*>|=3D|[^A-Za-z0-9+/]`)

// unpack returns the JSON in what follows the begin mark, if it takes at most room bytes.
func unpack(block []byte, room int) ([]byte, error) {
	text, _, whole := bytes.Cut(block, []byte(endMark))
	if !whole {
		return nil, errors.New("they are cut short, before the line " + endMark)
	}
	errDamaged := errors.New("some of their text is changed or missing, so ask for them again, as a file")
	digits := notBase64.ReplaceAllString(html.UnescapeString(string(text)), "")
	unzipped, err := gzip.NewReader(base64.NewDecoder(base64.RawStdEncoding, strings.NewReader(digits)))
	if err != nil {
		return nil, errDamaged
	}
	unpacked, err := io.ReadAll(io.LimitReader(unzipped, int64(room)+1))
	switch {
	case err != nil:
		return nil, errDamaged
	case len(unpacked) > room:
		return nil, errTooLarge
	}
	return unpacked, nil
}

// sentResults is the JSON that record.js writes.
type sentResults struct {
	Version int         `json:"version"`
	Player  string      `json:"player"`
	Name    string      `json:"name"`
	Levels  []sentLevel `json:"levels"`
}

type sentLevel struct {
	Title string `json:"title"`
	board
	Tries []sentTry `json:"tries"`
}

// sentTry leaves out the page's word on whether the try won, since the replay decides that.
type sentTry struct {
	ID        string `json:"id"`
	Began     int64  `json:"began"`
	Spent     int64  `json:"spent"`
	Acts      string `json:"acts"`
	Restarted bool   `json:"restarted"`
}

var randomID = regexp.MustCompile(`^[0-9a-f]{16}$`)

func decode(data []byte) (Results, error) {
	var sent sentResults
	err := json.Unmarshal(data, &sent)
	switch {
	case sent.Version > resultsVersion:
		return Results{}, errors.New("they come from a page made by a newer Gridwright")
	case err != nil || sent.Version != resultsVersion || !randomID.MatchString(sent.Player):
		return Results{}, errors.New("they are not as a Gridwright page writes them")
	}
	results := Results{Player: sent.Player, Name: asLabel(sent.Name)}
	for _, level := range sent.Levels {
		played, err := level.replayed()
		if err != nil {
			return Results{}, fmt.Errorf("the level %q: %w", asLabel(level.Title), err)
		}
		results.Levels = append(results.Levels, played)
	}
	return results, nil
}

// asLabel makes a stranger's text fit to show on one line.
func asLabel(text string) string {
	const mostLetters = 200
	return fmt.Sprintf("%.*s", mostLetters, levels.Printable(text))
}

func (l sentLevel) replayed() (Played, error) {
	p, err := l.puzzle()
	if err != nil {
		return Played{}, err
	}
	game, err := model.NewGame(p)
	if err != nil {
		return Played{}, err
	}
	played := Played{Title: asLabel(l.Title), Puzzle: p}
	for i, sent := range l.Tries {
		try, err := sent.replayed(game)
		if err != nil {
			return Played{}, fmt.Errorf("try %d: %w", i+1, err)
		}
		played.Tries = append(played.Tries, try)
	}
	return played, nil
}

func (t sentTry) replayed(game *model.Game) (Try, error) {
	const longest = 365 * 24 * time.Hour
	if !randomID.MatchString(t.ID) || t.Spent < 0 || t.Spent > longest.Milliseconds() {
		return Try{}, errors.New("it is not as a Gridwright page writes one")
	}
	acts, err := ParseActs(t.Acts)
	if err == nil {
		_, err = acts.Replay(game)
	}
	return Try{ID: t.ID, Began: time.UnixMilli(t.Began), Spent: time.Duration(t.Spent) * time.Millisecond, Acts: acts, Restarted: t.Restarted}, err
}
