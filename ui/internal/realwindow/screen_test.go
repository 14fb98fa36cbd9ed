//go:build realwindow

// Package realwindow tests the built program from outside: on an X server of its own, with
// xdotool for hands and the title, the clipboard, files and screenshots for eyes.
package realwindow

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"gridwright/model"
)

var (
	screenshots = flag.String("screenshots", "", "folder for TestScreenshots to draw the manual's pictures in")
	monkeyActs  = flag.Int("monkey", 0, "how many random acts TestMonkey makes, on a -race build")
	monkeySeed  = flag.Uint64("monkey.seed", 1, "the seed of those acts")

	program string // the binary that TestMain built
)

const (
	screenWidth, screenHeight = 1280, 720
	patience                  = 2 * time.Minute
)

func TestMain(m *testing.M) {
	flag.Parse()
	folder, err := os.MkdirTemp("", "gridwright-realwindow")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	program = filepath.Join(folder, "gridwright")
	build := exec.Command("go", "build", "-race="+strconv.FormatBool(*monkeyActs > 0), "-o", program, "gridwright")
	if output, err := build.CombinedOutput(); err != nil {
		log.Panicf("%v\n%s", err, output)
	}
	m.Run()
}

// screen is an X server and a home folder, both gone when the test ends.
type screen struct {
	t           testing.TB
	home        string
	env         []string
	frameBuffer string // a file that holds the screen as it is
}

func newScreen(tb testing.TB, env ...string) *screen {
	tb.Helper()
	return newScreenWith(tb, nil, env...)
}

func newScreenWith(tb testing.TB, serverFlags []string, env ...string) *screen {
	tb.Helper()
	memory := tb.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-fbdir", memory, "-screen", "0", fmt.Sprintf("%dx%dx24", screenWidth, screenHeight))
	server.Args = append(server.Args, serverFlags...)
	announcement, err := server.StdoutPipe()
	must(tb, err)
	must(tb, server.Start())
	tb.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	display, err := bufio.NewReader(announcement).ReadString('\n')
	must(tb, err)
	home := tb.TempDir()
	env = append(env, "PATH="+os.Getenv("PATH"), "HOME="+home, "LANG=C.UTF-8", "DISPLAY=:"+strings.TrimSpace(display))
	return &screen{t: tb, frameBuffer: filepath.Join(memory, "Xvfb_screen0"), home: home, env: env}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func (s *screen) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Dir = s.env, s.home
	return cmd
}

// output runs a tool. One that fails gives nothing, which no condition accepts.
func (s *screen) output(name string, args ...string) string {
	output, _ := s.command(name, args...).Output()
	return strings.TrimSuffix(string(output), "\n")
}

func (s *screen) xdotool(script string) {
	s.t.Helper()
	must(s.t, s.command("xdotool", strings.Fields(script)...).Run())
}

func (s *screen) keys(keys string) { s.xdotool("key " + keys) }
func (s *screen) click(x, y int)   { s.xdotool(fmt.Sprintf("mousemove %d %d click 1", x, y)) }

func (s *screen) enter(text string) {
	must(s.t, s.command("xdotool", "type", "--", text+"\r").Run())
}

// find performs an action through the palette.
func (s *screen) find(name string) {
	s.keys("ctrl+shift+p")
	s.enter(name)
}

func (s *screen) write(name, text string) {
	must(s.t, os.WriteFile(filepath.Join(s.home, name), []byte(text), 0o600))
}

func (s *screen) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(s.home, name))
	return string(data)
}

func (s *screen) clipboard() string {
	return s.output("timeout", "20", "xclip", "-o", "-selection", "clipboard")
}

func (s *screen) setClipboard(text string) {
	cmd := s.command("xclip", "-i", "-selection", "clipboard")
	cmd.Stdin = strings.NewReader(text)
	must(s.t, cmd.Run())
	s.waitFor("the clipboard to be set", func() bool { return s.clipboard() == strings.TrimSuffix(text, "\n") })
}

// pixels returns part of the screen, given as ImageMagick's WxH+X+Y.
func (s *screen) pixels(area string) string {
	return s.output("import", "-silent", "-window", "root", "-crop", area, "-depth", "8", "rgb:-")
}

// waitFor polls until a condition holds.
func (s *screen) waitFor(what string, condition func() bool) {
	s.t.Helper()
	poll, deadline := time.NewTicker(30*time.Millisecond), time.Now().Add(patience)
	defer poll.Stop()
	for ; !condition(); <-poll.C {
		if time.Now().After(deadline) {
			picture := filepath.Join(os.TempDir(), "gridwright-failure.png")
			s.output("import", "-silent", "-window", "root", picture)
			s.t.Fatalf("gave up waiting for %s; the screen is in %s", what, picture)
		}
	}
}

// app is a running copy of the program.
type app struct {
	*screen
	process *exec.Cmd
	window  string
	ended   chan struct{}
	stderr  bytes.Buffer // to be read once it has ended
}

func (s *screen) start(args ...string) *app { return s.launch(s.command(program, args...)) }

func (s *screen) launch(process *exec.Cmd) *app {
	a := &app{screen: s, process: process, ended: make(chan struct{})}
	process.Stderr = &a.stderr
	must(s.t, process.Start())
	go func() {
		_ = process.Wait()
		close(a.ended)
	}()
	s.t.Cleanup(func() {
		a.kill()
		if a.stderr.Len() > 0 {
			s.t.Errorf("the program wrote to standard error:\n%s", &a.stderr)
		}
	})
	s.waitFor("the window", func() bool {
		a.window = s.output("xdotool", "search", "--onlyvisible", "--name", ". Gridwright$")
		return a.window != "" || !a.running()
	})
	s.waitFor("the window to fill the screen", func() bool {
		// Asked again each time, since Fyne undoes a resize that comes before its first frame.
		s.xdotool(fmt.Sprintf("windowmove %s 0 0 windowsize %[1]s %d %d", a.window, screenWidth, screenHeight))
		return strings.Trim(s.pixels(fmt.Sprintf("1x1+%d+%d", screenWidth-2, screenHeight-2)), "\x00") != ""
	})
	s.xdotool("windowfocus --sync " + a.window + " mousemove 640 12")
	return a
}

func (a *app) running() bool {
	select {
	case <-a.ended:
		return false
	default:
		return true
	}
}

func (a *app) kill() {
	_ = a.process.Process.Kill()
	<-a.ended
}

func (a *app) quit() {
	a.keys("ctrl+q")
	a.waitFor("the program to end", func() bool { return !a.running() })
}

func (a *app) waitForTitle(name string) {
	a.t.Helper()
	a.waitFor("the title "+name, func() bool { return a.output("xdotool", "getwindowname", a.window) == name+" — Gridwright" })
}

// waitToCopy presses keys until they put text that is wanted on the clipboard.
func (a *app) waitToCopy(keys, what string, wanted func(string) bool) {
	a.t.Helper()
	a.setClipboard("(nothing copied)")
	a.waitFor(what, func() bool {
		a.keys(keys)
		text := a.clipboard()
		return text != "(nothing copied)" && text != "" && wanted(text)
	})
}

// waitForMoves waits until the solution on show has so many moves.
func (a *app) waitForMoves(count int) {
	a.t.Helper()
	a.waitToCopy("ctrl+shift+c", fmt.Sprint("a solution of ", count, " moves"), func(text string) bool {
		moves, err := model.ParseMoves(text)
		return err == nil && len(moves) == count
	})
}

// waitToSettle returns an area once it has stopped changing.
func (a *app) waitToSettle(area string) string {
	last, unchanged := "", 0
	a.waitFor("the screen to settle", func() bool {
		if now := a.pixels(area); now == last {
			unchanged++
		} else {
			last, unchanged = now, 0
		}
		return unchanged >= 4
	})
	return last
}
