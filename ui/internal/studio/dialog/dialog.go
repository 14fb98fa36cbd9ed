// Package dialog describes what the studio asks the user. The window decides how it looks.
package dialog

// Host shows dialogs.
type Host interface {
	Ask(Question)
	ChooseFile(FileRequest)
}

// Question is a message with the ways to answer it. The first choice is the one suggested.
// It can always be dismissed, which does nothing.
type Question struct {
	Title, Text string
	Choices     []Choice
	Dismiss     string // the label for dismissing it, if not "Cancel" or "Close"
	Dismissed   func() // if set, is called when it closes with no choice made
	// Cautious keeps Enter from making the first choice, which cannot be undone.
	Cautious bool
}

// Choice is one answer to a [Question].
type Choice struct {
	Label       string
	Destructive bool
	Do          func()
}

// Complain shows an error, if there is one, and reports whether there was.
func Complain(host Host, title string, err error) bool {
	if err != nil {
		host.Ask(Question{Title: title, Text: err.Error()})
	}
	return err != nil
}
