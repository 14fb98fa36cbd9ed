package words

// Tone says how good a piece of news is.
type Tone uint8

// The tones.
const (
	Neutral Tone = iota
	Good
	Doubtful
	Bad
)

// Finding is the answer to one of the designer's questions.
type Finding struct {
	Tone            Tone
	Heading, Detail string
}

// Verdict is an answer in words.
type Verdict struct {
	Tone     Tone
	Heading  string // such as "Solved, optimal"
	Headline string // such as "15 pushes"
	Aside    string // beside the headline, such as the "-1" that a problem page would expect
	Change   string // what the last edit did, such as "4 more than before the edit"
	Detail   string
}
