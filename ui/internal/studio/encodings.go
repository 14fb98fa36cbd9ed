package studio

import "cmp"

// Encoding is one that a file can be opened again in.
type Encoding struct{ Label, Name string }

// Encodings returns those that level files are found in.
func Encodings() []Encoding {
	return []Encoding{
		{"Unicode (UTF-8)", "utf-8"},
		{"Western European (Windows-1252)", "windows-1252"},
		{"Central European (Windows-1250)", "windows-1250"},
		{"Cyrillic (Windows-1251)", "windows-1251"},
		{"Cyrillic (KOI8-R)", "koi8-r"},
		{"Cyrillic (DOS 866)", "ibm866"},
		{"Greek (Windows-1253)", "windows-1253"},
		{"Turkish (Windows-1254)", "windows-1254"},
		{"Japanese (Shift JIS)", "shift_jis"},
		{"Japanese (EUC-JP)", "euc-jp"},
		{"Simplified Chinese (GBK)", "gbk"},
		{"Traditional Chinese (Big5)", "big5"},
		{"Korean (EUC-KR)", "euc-kr"},
	}
}

// ReopenWithEncoding reads the file or folder of the tab in front again, in another encoding.
func (s *Studio) ReopenWithEncoding(name string) {
	old := s.front
	old.File.Leave(func() {
		from, level := old.File.Origin(), old.Pack.Current()
		from.Options.Encoding = name
		s.load(cmp.Or(from.Path, from.Folder), from.Options, func(c *loaded) {
			if c == nil {
				return
			}
			// The remark keeps the list of encodings to hand, for another try.
			c.origin.Remarks = append(c.origin.Remarks, "The text was read as "+name+".")
			if source := c.origin.Source; source != nil {
				if used, _ := source.Encoding(); used != name {
					c.origin.Remarks[len(c.origin.Remarks)-1] = "The file is marked as " + used + ", so it was read as that."
				}
			}
			s.replace(old, c.collection, c.origin).Pack.Chosen.Select(level)
		})
	})
}

// CanReopen reports whether the tab in front was read from the disk.
func (s *Studio) CanReopen() bool {
	from := s.front.File.Origin()
	return from.Source != nil || from.Folder != ""
}
