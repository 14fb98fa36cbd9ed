package bytelist

import (
	"bytes"
	"encoding/binary"

	"gridwright/model"
)

const shortestLine = len("0,0\n")

// ParsePlain reads a list that is nothing but lines of "x,y", as the puzzle hands it out, and
// reports whether data is one. What it turns down is left to [Parse], which explains faults.
func ParsePlain(data []byte) (List, bool) {
	if _, _, length := plainLine(data); length == 0 {
		return List{}, false
	}
	list := make([]model.Byte, min(bytes.Count(data, []byte{'\n'}), len(data)/shortestLine)+1)
	count := 0
	for count < len(list) {
		lines, length := shortLines(data, list[count:])
		count, data = count+lines, data[length:]
		x, y, length := plainLine(data)
		if length == 0 || count == len(list) {
			break
		}
		list[count] = model.Byte{X: uint16(x), Y: uint16(y)}
		count, data = count+1, data[length:]
	}
	var widest, deepest int
	for _, b := range list[:count] {
		// This is rarely true, and so is quicker than a chain of maxima that each wait for the last.
		if int(b.X) > widest || int(b.Y) > deepest {
			widest, deepest = max(widest, int(b.X)), max(deepest, int(b.Y))
		}
	}
	whole := len(bytes.TrimLeft(data, " \r\n")) == 0 && max(widest, deepest) < model.MaxSide
	return List{Bytes: list[:count:count], Extent: model.Size{Width: widest + 1, Height: deepest + 1}}, whole
}

// shortLines fills list from the lines at the start of data whose numbers are below 100, and
// returns how many lines and how much of data that took.
//
// Numbers of one and two digits come in no order that a processor could predict. So a line is
// loaded as one word and shifted, with no branch, until both numbers have two digits. Then one
// sum checks all its characters, and one product gives both values.
//
//	"5,41\n"  ->  0 5 , _ 4 1 \n _
func shortLines(data []byte, list []model.Byte) (lines, length int) {
	const (
		zeros      = 0x3030303030303030
		separators = (','^'0')<<16 | ('\n'^'0')<<48
		excess     = 0x007f7676_007f7676 // carries a digit past 9, or a separator past 0, into the top bit
		topBits    = 0x00808080_00808080
	)
	for lines = range list {
		if length > len(data)-8 {
			return lines, length
		}
		x := binary.LittleEndian.Uint64(data[length:length+8]) ^ zeros
		padX := x >> 9 & 8 // 8 bits if the second character is a separator, as those have bit 4 set
		x <<= padX
		padY := x >> 33 & 8
		line := (x&0xffffff | x>>24<<padY<<40>>8) ^ separators
		if (line+excess|line)&topBits != 0 {
			return lines, length
		}
		values := line*10 + line>>8
		list[lines] = model.Byte{X: uint16(uint8(values)), Y: uint16(uint8(values >> 32))}
		length += 6 - int(padX+padY)>>3
	}
	return len(list), length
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
