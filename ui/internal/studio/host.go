package studio

// Host is what the studio needs from the window.
type Host interface {
	// Post has f run on the UI thread. It may be called from any goroutine, and never blocks.
	Post(f func())
	Ask(Question)
	ChooseFile(FileRequest)
	Clipboard() string
	SetClipboard(text string)
}

// Question is a message with the ways to answer it. The first choice is the one suggested.
// It can always be dismissed, which does nothing.
type Question struct {
	Title, Text string
	Choices     []Choice
	Dismiss     string // the label for dismissing it, if not "Cancel" or "Close"
}

// Choice is one answer to a [Question].
type Choice struct {
	Label       string
	Destructive bool
	Do          func()
}
