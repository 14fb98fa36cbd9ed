package cases

import (
	"testing"

	"gridwright/model"
	"gridwright/ui/internal/program"
)

func TestTheAnswerIsWhatEndsTheLastLine(t *testing.T) {
	for output, want := range map[string]string{
		"7": "7", "3 3\nAnswer: 7\r\n\r\n": "7", "It takes 7.": "7", "-1\n": "-1", "7.5": "7.5", "[7]": "7",
		"": "", "None": "", "7\ndone": "",
	} {
		if got := ParseAnswer(model.Robot, BothParts, output); got.String() != want {
			t.Errorf("%q gives %q, want %q", output, got, want)
		}
	}
}

func TestDay18AnswersAreFoundAmongOtherLines(t *testing.T) {
	for _, output := range []string{
		"22\n6,1\n",
		"Part 1: 22\r\n\r\nPart 2: (6, 1)\r\n",
		"Part 1: 22\nPart 2: 6,1\ntook 0.02 s",
		"--- Day 18: RAM Run ---\n22\n6,1\nElapsed: 35\n",
		"Part 1: 22 (1.5ms)\nPart 2: 6,1 (312µs)",
		"Part 1: 22\nTime: 0.003\nPart 2: 6,1",
		"Part 1: 22\nPart 1 took 3 ms\nPart 2: 6,1\nPart 2 time: 14",
		"Part One\n22\n0:00:00.01\nPart Two\n6,1\n0:00:01.20",
		"Part 1\n22\nPart 2\n6,1",
		"Part 1: 22\nblocked after 21\nPart 2: 6,1",
		"Part 1: 22\ntrying 20\ntrying 21\n6,1",
		"Steps after the first bytes: 22\n6,1",
		"Part 2: 6,1\nPart 1: 22",
		"p1=22 p2=6,1",
		"{ part1: 22, part2: '6,1' }",
		"1: 22\n2: 6,1\ndone",
		"(22, '6,1')",
		"22 6,1",
		"\x1b[32m22\x1b[0m\n\x1b[32m6,1\x1b[0m",
		"22\n{6 1}",
		"22\n(6+1j)",
		"22\n6 1",
		"Part 1: 22\nPart 2: 6 1\ntook 1.0 s",
		"22\n['6', '1']",
		"22.0\n(np.int64(6), np.int64(1))\n0.0",
		"22\nPoint[x=6, y=1]",
		"On a 7x7 grid it took 22 steps after 12 bytes\n..#\n.#.\nByte 21 at 6,1 blocks the way",
		"From (0,0) to (6,6): 22 steps\nBlocked by 6,1 (index 20)\nChecked 9 of them",
	} {
		for _, part := range []Part{BothParts, BlockerPart} {
			if got := ParseAnswer(model.FallingBytes, part, output); got != part.Of(Answer{"22", "6,1"}) {
				t.Errorf("%q gives %q for part %d", output, got, part)
			}
		}
	}
}

func TestWhatDay18OutputLacksIsNotMadeUp(t *testing.T) {
	for _, c := range []struct {
		part         Part
		output, want string
	}{
		{BothParts, "hello", ""},
		{BothParts, "6,1", "6,1"},
		{BothParts, "Byte 21 blocks, at 6,1", "6,1"},
		{BothParts, "22\n21", "21"},
		{BothParts, "Part 1: 22\n23\n6,1", "23 and 6,1"}, // the last two lines come first
		{BothParts, "5\nPart 1: None\nPart 2: 6,1", "6,1"},
		{StepsPart, "22\n6,1", "22"},
		{StepsPart, "Part 1: 22\nPart 2: 6,1\n3 ms", "22"},
		{StepsPart, "From (0,0) to (6,6): 22\ntook 0.1 s", "22"},
		{StepsPart, "6,1", ""},
	} {
		if got := ParseAnswer(model.FallingBytes, c.part, c.output); got.String() != c.want {
			t.Errorf("%q gives %q for part %d, want %q", c.output, got, c.part, c.want)
		}
	}
}

func TestWhatAFunctionPrintsIsNotItsAnswer(t *testing.T) {
	c := usual(t, model.Robot)[0]
	for returned, want := range map[string]Verdict{"7": Right, "8": Wrong, "": NoAnswer, "[7]": NoAnswer} {
		if got := judge(c, BothParts, program.Run{Stdout: "7\n", Called: true, Returned: returned}).Verdict; got != want {
			t.Errorf("returning %q is verdict %d, want %d", returned, got, want)
		}
	}
}

func TestADay18ProgramThatPrintsNothingMayLogItsAnswers(t *testing.T) {
	c := usual(t, model.FallingBytes)[0]
	logged := "2024/12/18 06:00:01 " + c.Answer().Cost + "\n2024/12/18 06:00:02 " + c.Answer().Blocker + "\n"
	for printed, want := range map[string]Verdict{"": Right, "hello\n": NoAnswer} {
		if got := judge(c, BothParts, program.Run{Stdout: printed, Stderr: logged}).Verdict; got != want {
			t.Errorf("printing %q is verdict %d, want %d", printed, got, want)
		}
	}
}

func FuzzParseAnswer(f *testing.F) {
	f.Add("Part 1: 22\nPart 2: (6, 1)\ntook 3 ms")
	f.Add("-1.")
	f.Fuzz(func(t *testing.T, output string) {
		for _, mode := range model.Modes() {
			answer := ParseAnswer(mode, BothParts, output)
			if again := ParseAnswer(mode, BothParts, string(answer.Output())); again != answer {
				t.Errorf("%q reads back as %q", answer, again)
			}
		}
	})
}
