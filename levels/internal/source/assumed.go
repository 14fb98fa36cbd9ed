package source

// Subject is what an assumption is about.
type Subject uint8

// The things that a file may leave open.
const (
	OfEncoding Subject = iota
	OfMode
	OfSize
	OfFallen
)

// Assumption is something that a file left open, and how that was settled.
type Assumption struct {
	Of       Subject
	Sentence string
}

// Assumptions are all that was assumed of a file.
type Assumptions []Assumption

// Sentences returns what is to be said of each.
func (a Assumptions) Sentences() (sentences []string) {
	for _, assumption := range a {
		sentences = append(sentences, assumption.Sentence)
	}
	return sentences
}
