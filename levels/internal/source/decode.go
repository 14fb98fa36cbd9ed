// Package source is what every parser stands on: text freed of its encoding and wrapping,
// errors that know their place in it, and the limits on what it may hold.
package source

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

var errBinary = errors.New("this is not a text file")

// Decode returns data as UTF-8 with lines ended by "\n", and without the wrapping that mail
// and Markdown put round it. Every line keeps its number. Margin is how many columns were
// taken off the left.
func Decode(data []byte) (text string, margin int, err error) {
	if order, body := utf16Order(data); order != nil {
		data = fromUTF16(body, order)
	}
	// A mark says UTF-8 even if some bytes are not, and then those are read as Windows-1252.
	data, marked := bytes.CutPrefix(data, []byte(byteOrderMark))
	data = bytes.TrimRight(data, "\x00")
	if end := bytes.TrimRight(data, "\x1a\r\n "); bytes.IndexByte(data[len(end):], '\x1a') >= 0 {
		data = end
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", 0, errBinary
	}
	if utf8.Valid(data) && bytes.IndexByte(data, '\r') < 0 {
		text = string(data)
	} else {
		text = transcode(data, marked || utf8.Valid(data))
	}
	text, margin = unquote(text)
	return unfence(text), margin, nil
}

const byteOrderMark = "\uFEFF"

// utf16Order knows UTF-16 by its mark, or else by the zero halves of its first characters.
func utf16Order(data []byte) (order binary.ByteOrder, body []byte) {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return binary.LittleEndian, data[2:]
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return binary.BigEndian, data[2:]
	case len(data) < 4:
		return nil, nil
	case data[0] != 0 && data[1] == 0 && data[2] != 0 && data[3] == 0:
		return binary.LittleEndian, data
	case data[0] == 0 && data[1] != 0 && data[2] == 0 && data[3] != 0:
		return binary.BigEndian, data
	}
	return nil, nil
}

func fromUTF16(data []byte, order binary.ByteOrder) []byte {
	text := make([]byte, 0, len(data)/2)
	for ; len(data) >= 2; data = data[2:] {
		r := rune(order.Uint16(data))
		if utf16.IsSurrogate(r) && len(data) >= 4 {
			if r = utf16.DecodeRune(r, rune(order.Uint16(data[2:]))); r != utf8.RuneError {
				data = data[2:]
			}
		}
		text = utf8.AppendRune(text, r)
	}
	return text
}

// transcode mends line ends and the encoding in one pass, so that a large file is copied once.
func transcode(data []byte, isUTF8 bool) string {
	size := len(data)
	if !isUTF8 {
		for _, b := range data {
			if b >= utf8.RuneSelf {
				size += utf8.RuneLen(charmap.Windows1252.DecodeByte(b)) - 1
			}
		}
	}
	var text strings.Builder
	text.Grow(size)
	var buffer [4096]byte
	for at := 0; at < len(data); {
		chunk := buffer[:0]
		for at < len(data) && len(chunk) <= len(buffer)-utf8.UTFMax {
			switch b := data[at]; {
			case b == '\r':
				chunk, at = append(chunk, '\n'), at+lineEndWidth(data[at:])
			case b < utf8.RuneSelf:
				chunk, at = append(chunk, b), at+1
			default:
				r, width := charmap.Windows1252.DecodeByte(b), 1
				if isUTF8 {
					if whole, n := utf8.DecodeRune(data[at:]); n > 1 {
						r, width = whole, n
					}
				}
				chunk, at = utf8.AppendRune(chunk, r), at+width
			}
		}
		text.Write(chunk)
	}
	return text.String()
}

func lineEndWidth(data []byte) int {
	switch {
	case len(data) > 1 && data[1] == '\n':
		return 2
	case len(data) > 2 && data[1] == '\r' && data[2] == '\n': // CRLF that was converted to CRLF again
		return 3
	}
	return 1
}
