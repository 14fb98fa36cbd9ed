//go:build realwindow

package realwindow

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

const monkeyKeys = `1 2 3 4 5 b e l r f m x y z k t n j h s q space Return Return Return Escape Escape Escape Escape Tab Delete
	Left Right Up Down Left Right Up Down shift+Left Home End Prior Next F1 F2 F5 F6 F6 F7 F9 F10 alt+Up alt+Down
	ctrl+z ctrl+z ctrl+y ctrl+c ctrl+x ctrl+v ctrl+a ctrl+shift+c ctrl+1 ctrl+2 ctrl+3 ctrl+0 ctrl+equal ctrl+minus
	ctrl+d ctrl+r ctrl+g ctrl+f ctrl+F5 ctrl+shift+h ctrl+shift+n ctrl+s ctrl+o ctrl+e
	F3 F3 F8 F11 v i w p slash bracketright ctrl+shift+p ctrl+t ctrl+w ctrl+w ctrl+Tab ctrl+k ctrl+shift+k ctrl+shift+a ctrl+shift+Delete shift+Next`

// randomAct returns an xdotool script for one click, drag, turn of the wheel or key.
func randomAct(random *rand.Rand) string {
	anywhere := func() string {
		if random.IntN(2) == 0 {
			return fmt.Sprintf("mousemove %d %d", 380+random.IntN(520), 130+random.IntN(450))
		}
		return fmt.Sprintf("mousemove %d %d", random.IntN(screenWidth), random.IntN(screenHeight))
	}
	button := []int{1, 1, 1, 1, 2, 3}[random.IntN(6)]
	switch keys, roll := strings.Fields(monkeyKeys), random.IntN(20); {
	case roll < 5:
		return fmt.Sprintf("%s click --delay 0 %d", anywhere(), button)
	case roll < 10:
		return fmt.Sprintf("%s mousedown %d %s %s mouseup %[2]d", anywhere(), button, anywhere(), anywhere())
	case roll < 11:
		return fmt.Sprintf("%s click --delay 0 %d", anywhere(), 4+random.IntN(2))
	default:
		return "key " + keys[random.IntN(len(keys))]
	}
}

// startUnprivileged keeps a monkey that is root from saving over whatever its clicks lead it to.
func (s *screen) startUnprivileged() *app {
	const nobody = 65534
	process := s.command(program)
	if os.Geteuid() == 0 {
		must(s.t, os.Chown(s.home, nobody, nobody))
		must(s.t, os.Chmod(filepath.Dir(s.home), 0o755))
		must(s.t, os.Chmod(filepath.Dir(program), 0o755))
		process.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return s.launch(process)
}

// TestMonkey fails on a panic or a race, which reach standard error, and on a hang. It logs the memory in use.
func TestMonkey(t *testing.T) {
	if *monkeyActs == 0 {
		t.Skip("needs -monkey=ACTS")
	}
	const actsPerCheck = 100
	s, random := newScreen(t), rand.New(rand.NewPCG(*monkeySeed, 0))
	a := s.startUnprivileged()
	for done := actsPerCheck; done <= *monkeyActs; done += actsPerCheck {
		for range actsPerCheck {
			// The pause lets frames be drawn between acts.
			a.xdotool(randomAct(random) + " sleep 0.02")
		}
		a.setClipboard("")
		a.waitFor("a sign of life", func() bool {
			a.xdotool("key Escape Escape mousemove 640 710 click 1 key ctrl+c")
			return a.clipboard() != "" || !a.running()
		})
		if !a.running() {
			if !a.process.ProcessState.Success() {
				t.Fatalf("after %d acts: %v", done, a.process.ProcessState)
			}
			t.Logf("%d acts: the monkey chose Quit", done)
			a = s.startUnprivileged()
		}
		if status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", a.process.Process.Pid)); err == nil && done%500 == 0 {
			t.Logf("%d acts: %s", done, regexp.MustCompile(`VmRSS:.*`).Find(status))
		}
	}
}
