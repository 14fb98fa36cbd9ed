package window

import (
	"io/fs"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwright/docs"
	"gridwright/ui/internal/window/parts"
)

// manual shows the pages of the user's manual.
type manual struct {
	names  []string
	tiles  []*parts.Tile
	width  float32 // of the text
	text   *fyne.Container
	scroll *container.Scroll
}

func manualPages() []string {
	all, _ := fs.Glob(docs.Pages, "*.md") // only a bad pattern fails
	first := slices.DeleteFunc(docs.Order(), func(name string) bool { return !slices.Contains(all, name) })
	return append(first, slices.DeleteFunc(all, func(name string) bool { return slices.Contains(first, name) })...)
}

func manualText(name string) string {
	text, _ := docs.Pages.ReadFile(name) // it has just been listed
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func (s *shell) showManual() {
	const contentsWidth = 200
	size, contents := s.pageSize(), parts.Column(2)
	m := &manual{names: manualPages(), width: size.Width - contentsWidth - 24, text: parts.Column(0)}
	for index, name := range m.names {
		title, _, _ := strings.Cut(strings.TrimPrefix(manualText(name), "# "), "\n")
		m.tiles = append(m.tiles, parts.NewTile(parts.Inset(8, 5, parts.NewText(title, parts.Clipped)), func() { m.show(index) }))
		contents.Add(m.tiles[index])
	}
	m.scroll = container.NewVScroll(parts.Sized(m.width, 0, m.text))
	s.sheets.Show(&parts.Sheet{
		Title: "Manual", Width: size.Width, Dismiss: "Close",
		Content: parts.Sized(size.Width, size.Height, parts.Across(12, parts.Sized(contentsWidth, 0, contents), parts.Stretch(m.scroll))),
	})
	m.show(0)
}

func (m *manual) show(page int) {
	for index, tile := range m.tiles {
		tile.SetChosen(index == page, false)
	}
	m.text.Objects = nil
	for _, block := range markdownBlocks(manualText(m.names[page])) {
		switch {
		case strings.HasPrefix(block, "!["):
		case strings.HasPrefix(block, "|"):
			m.text.Objects = append(m.text.Objects, m.table(block))
		default:
			m.text.Objects = append(m.text.Objects, m.paragraph(block))
		}
	}
	parts.Settle(m.scroll)
	m.scroll.ScrollToTop()
	m.scroll.Refresh()
}

// markdownBlocks splits a page at its blank lines, but for those in code. Fyne draws no tables, and
// leaves next to no space between the paragraphs of one text.
func markdownBlocks(text string) (blocks []string) {
	for block := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		if last := len(blocks) - 1; last >= 0 && strings.Count(blocks[last], "```")%2 == 1 {
			blocks[last] += "\n\n" + block
		} else {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// paragraph makes a link to another page turn to it, and any other link within the project plain text.
func (m *manual) paragraph(markdown string) fyne.CanvasObject {
	text := widget.NewRichTextFromMarkdown(markdown)
	text.Wrapping = fyne.TextWrapWord
	m.followLinks(text.Segments)
	return text
}

func (m *manual) followLinks(segments []widget.RichTextSegment) {
	for index, segment := range segments {
		switch segment := segment.(type) {
		case widget.RichTextBlock:
			m.followLinks(segment.Segments())
		case *widget.HyperlinkSegment:
			if page := slices.Index(m.names, segment.URL.Path); page >= 0 {
				segment.OnTapped = func() { m.show(page) }
			} else if !segment.URL.IsAbs() {
				segments[index] = &widget.TextSegment{Text: segment.Text, Style: widget.RichTextStyleInline}
			}
		}
	}
}

// table gives each column a width by the square root of its longest text, which evens out the rows' heights.
func (m *manual) table(markdown string) fyne.CanvasObject {
	var rows [][]string
	for line := range strings.Lines(strings.ReplaceAll(markdown, `\|`, "¦")) {
		if strings.Trim(line, "|-: \n") != "" {
			rows = append(rows, strings.Split(strings.Trim(strings.TrimSpace(line), "|"), "|"))
		}
	}
	shares, total := map[int]float64{}, 0.0
	for _, row := range rows {
		for column, cell := range row {
			shares[column] = max(shares[column], math.Sqrt(float64(len(cell))))
		}
	}
	for _, share := range shares {
		total += share
	}
	table := parts.Column(0)
	for index, row := range rows {
		line := parts.Row(0)
		for column, cell := range row {
			cell = strings.TrimSpace(cell)
			if index == 0 && cell != "" {
				cell = "**" + cell + "**"
			}
			line.Add(parts.Sized(m.width*float32(shares[column]/total), 0, m.paragraph(cell)))
		}
		table.Objects = append(table.Objects, line, widget.NewSeparator())
	}
	return table
}
