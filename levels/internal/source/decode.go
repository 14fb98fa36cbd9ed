// Package source is what every parser stands on: text freed of its encoding and wrapping, the
// way back from that text to the file's bytes, errors that know their place, and the limits.
package source

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// The encodings that need no naming.
const (
	UTF8        = "utf-8"
	utf16Little = "utf-16le"
	utf16Big    = "utf-16be"
	assumed     = "windows-1252"
)

const byteOrderMark = "\uFEFF"

// Text is a file made ready for the parsers.
type Text struct {
	Body     string // in UTF-8, with lines ended by "\n"
	Encoding string // its usual name
	Assumed  bool   // nothing named the encoding, and the file is not Unicode
	Damaged  int    // the first line with bytes that the encoding does not have, or 0

	data    string
	codec   encoding.Encoding
	decoded string // all of data, as UTF-8
}

// Decode reads data in the encoding that is named, which may be none.
func Decode(data, named string) (*Text, error) {
	t := &Text{data: data}
	if named != "" {
		var err error
		if named, err = EncodingName(named); err != nil {
			return nil, err
		}
	}
	valid := utf8.ValidString(data)
	if t.Encoding = chooseEncoding(data, valid, named); t.Encoding == "" {
		t.Encoding, t.Assumed = assumed, true
	}
	t.codec, _ = htmlindex.Get(t.Encoding)
	converted := !valid || t.Encoding != UTF8
	t.decoded = data
	if converted {
		t.decoded, _ = t.codec.NewDecoder().String(data) // what it cannot read becomes U+FFFD
	}
	body := strings.TrimRight(strings.TrimPrefix(t.decoded, byteOrderMark), "\x00")
	if end := len(strings.TrimRight(body, "\x1a\r\n ")); strings.Contains(body[end:], "\x1a") {
		body = body[:end+strings.IndexByte(body[end:], '\x1a')] // DOS's mark for the end of a file
	}
	if strings.Contains(body, "\x00") {
		return nil, fmt.Errorf("%w: this is not a text file", ErrNoLevel)
	}
	for _, end := range lineEnds() {
		body = strings.ReplaceAll(body, end, "\n")
	}
	if converted && !t.Assumed {
		if at := strings.IndexRune(body, utf8.RuneError); at >= 0 {
			t.Damaged, _ = Place(body, at)
		}
	}
	t.Body = body
	return t, nil
}

// lineEnds are those besides "\n", longest first. The first is CRLF that was converted to CRLF again.
func lineEnds() [3]string { return [...]string{"\r\r\n", "\r\n", "\r"} }

// AsUTF8 returns the whole file in UTF-8.
func (t *Text) AsUTF8() string { return strings.TrimPrefix(t.decoded, byteOrderMark) }

// EncodingName returns the usual name of an encoding, given any of its names.
func EncodingName(name string) (string, error) {
	codec, err := htmlindex.Get(name)
	if err != nil || codec == encoding.Replacement {
		return "", fmt.Errorf("unknown encoding %s: the usual names are such as utf-8, shift_jis, gbk and windows-1251", Quote(name))
	}
	return htmlindex.Name(codec)
}

var xmlDeclaration = regexp.MustCompile(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)`)

// chooseEncoding returns "" if nothing tells the encoding. It does not guess from the letters,
// as detectors misread files that are short or mostly ASCII, and level files are both.
func chooseEncoding(data string, validUTF8 bool, named string) string {
	zeroHalves := func(at int) bool {
		return len(data) >= 4 && data[at] == 0 && data[at+2] == 0 && data[1-at] != 0 && data[3-at] != 0
	}
	switch {
	case strings.HasPrefix(data, byteOrderMark):
		return UTF8
	case strings.HasPrefix(data, "\xff\xfe"), zeroHalves(1):
		return utf16Little
	case strings.HasPrefix(data, "\xfe\xff"), zeroHalves(0):
		return utf16Big
	case named != "":
		return named
	}
	// Editors convert files and leave the declaration, so it counts only where the bytes allow it.
	// A file of plain ASCII follows it too, so that new text will.
	if match := xmlDeclaration.FindStringSubmatch(data[:min(len(data), 200)]); match != nil && (!validUTF8 || utf8.RuneCountInString(data) == len(data)) {
		if declared, err := EncodingName(match[1]); err == nil && !strings.HasPrefix(declared, "utf-") {
			return declared
		}
	}
	if validUTF8 {
		return UTF8
	}
	return ""
}
