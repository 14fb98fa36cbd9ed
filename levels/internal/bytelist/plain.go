package bytelist

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"gridwright/model"
)

const shortestLine = len("0,0\n")

// ParsePlain reads a list that is nothing but lines of "x,y", as the puzzle hands it out, and
// reports whether data is one. What it turns down is left to [Parse], which explains faults.
//
// Numbers of one and two digits come in no order that a processor could predict. So a line
// is loaded as one word, and its comma, its end and both values are found without a branch.
func ParsePlain(data []byte) (List, bool) {
	if _, _, length := plainLine(data); length == 0 {
		return List{}, false
	}
	list := make([]model.Byte, min(bytes.Count(data, []byte{'\n'}), len(data)/shortestLine)+1)
	var widest, deepest uint32
	count := 0
	for ; len(data) > 0 && count < len(list); count++ {
		var x, y uint32
		length := 0
		if len(data) >= 8 {
			const ones = 0x0101010101010101
			word := binary.LittleEndian.Uint64(data)
			digits := word ^ '0'*ones
			others := (digits + (0x80-10)*ones | digits) & (0x80 * ones)
			// In bits: where the first two characters that are not digits start.
			comma, end := uint(bits.TrailingZeros64(others))&^7, uint(bits.TrailingZeros64(others&(others-1)))&^7
			if comma-8 < 32 && end-comma-16 < 32 && byte(word>>(comma&63)) == ',' && byte(word>>(end&63)) == '\n' {
				x = fourDigits(uint32(digits << ((32 - comma) & 63)))
				y = fourDigits(uint32(digits >> ((comma + 8) & 63) << ((40 + comma - end) & 63)))
				length = int(end/8) + 1
			}
		}
		if length == 0 {
			if x, y, length = plainLine(data); length == 0 {
				break
			}
		}
		list[count] = model.Byte{X: uint16(x), Y: uint16(y)}
		widest, deepest = max(widest, x), max(deepest, y)
		data = data[length:]
	}
	extent := model.Size{Width: int(widest) + 1, Height: int(deepest) + 1}
	whole := len(bytes.TrimSpace(data)) == 0 && max(widest, deepest) < model.MaxSide
	return List{Bytes: list[:count:count], Extent: extent}, whole
}

// fourDigits returns the number whose digits are the bytes of word, the first in the lowest.
func fourDigits(word uint32) uint32 {
	pairs := (word*10 + word>>8) & 0x00ff00ff
	return (pairs*100 + pairs>>16) & 0xffff
}

// plainLine reads one line a character at a time. Its length is 0 if it is not plain.
func plainLine(data []byte) (x, y uint32, length int) {
	x, comma := plainNumber(data, 0)
	if comma == 0 || comma == len(data) || data[comma] != ',' {
		return 0, 0, 0
	}
	y, end := plainNumber(data, comma+1)
	switch rest := data[end:]; {
	case end == comma+1:
		return 0, 0, 0
	case len(rest) == 0:
		return x, y, end
	case rest[0] == '\n':
		return x, y, end + 1
	case len(rest) > 1 && rest[0] == '\r' && rest[1] == '\n':
		return x, y, end + 2
	}
	return 0, 0, 0
}

func plainNumber(data []byte, start int) (value uint32, end int) {
	for end = start; end < min(len(data), start+4) && data[end]-'0' < 10; end++ {
		value = value*10 + uint32(data[end]-'0')
	}
	return value, end
}
