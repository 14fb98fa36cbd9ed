package files

import (
	"context"

	"gridwright/ui/internal/share"
	"gridwright/ui/internal/studio/dialog"
	"gridwright/ui/internal/studio/pack"
	"gridwright/ui/internal/words"
)

// Page exports some levels as a web page on which anybody can play them.
func (e *Exporter) Page(indexes []int) {
	content := e.list.Collect(indexes, pack.NoSolutions)
	for i, index := range indexes { // results are matched to an edited level by this title
		content.Levels[i].Info.Title = share.Title(content.Levels[i], index+1)
	}
	kinds := []dialog.FileKind{{Name: "Web page", Extensions: []string{".html", ".htm"}}}
	e.file.chooseTarget(dialog.FileRequest{Title: "Export Web Page", Confirm: "Export", Kinds: kinds}, func(path string, _ int) {
		e.writeCopy(path, func(context.Context, progress) ([]byte, string, error) {
			page, drafts, err := share.Page(content, path)
			if drafts != nil {
				return page, "It leaves out " + words.Count(len(drafts), "draft", "drafts") + ".", err
			}
			return page, "Paste or drop here the results that its players send back.", err
		})
	})
}
