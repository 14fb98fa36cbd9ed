package submission

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridwright/ui/internal/program"
)

//go:embed drivers
var drivers embed.FS

// driverFolder holds the drivers, and what is compiled, within the working folder.
const driverFolder = "gridwright"

// nesting leads from the temporary folder to the working one. It leaves room for an input such
// as ../../inputs/18.txt.
const nesting = "a/b/c/program"

// folder is the temporary folder of one submission.
type folder struct {
	root   *os.Root // keeps every write inside, whatever names the program has for its files
	work   string   // the absolute path of the working folder
	inputs []string // the files that hold the case
}

func newFolder() (*folder, error) {
	// This is the path as programs will print it.
	parent, _ := filepath.Abs(os.TempDir())
	parent, err := filepath.EvalSymlinks(parent)
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	path, err := os.MkdirTemp(parent, "gridwright-")
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	root, err := os.OpenRoot(path)
	if err != nil {
		os.Remove(path)
		return nil, err
	}
	return &folder{root: root, work: filepath.Join(path, nesting), inputs: []string{inputFile}}, nil
}

func (f *folder) remove() {
	f.root.Close()
	os.RemoveAll(f.root.Name())
}

func (f *folder) write(name string, data []byte) error {
	path := filepath.Join(nesting, name)
	if err := f.root.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return f.root.WriteFile(path, data, 0o600)
}

// take reads a file and removes it.
func (f *folder) take(name string) (text string, found bool) {
	path := filepath.Join(nesting, name)
	data, err := f.root.ReadFile(path)
	_ = f.root.Remove(path) // it fails if there is no such file
	return string(data), err == nil
}

// fill writes the drivers and the copy of a source, whose name it returns. A whole program also
// gets the helpers that it names, from the folder where it lives.
func (f *folder) fill(lang language, src source) (file string, err error) {
	all, _ := fs.Sub(drivers, "drivers")
	if err := os.CopyFS(filepath.Join(f.work, driverFolder), all); err != nil {
		return "", err
	}
	if !src.calls() {
		for _, helper := range helpersOf(lang, src) {
			name, text := lang.prepare(helper)
			if err := f.write(name, []byte(text)); err != nil {
				return "", err
			}
		}
	}
	file, text := lang.prepare(src)
	return file, f.write(file, []byte(text))
}

// helpersOf returns the files beside a source that it names, or that those name in turn.
func helpersOf(lang language, src source) []source {
	entries, _ := os.ReadDir(src.home) // a helper that cannot be read is missed by the compiler, which says so
	found := []source{src}
	for i := 0; i < len(found); i++ {
		for _, entry := range entries {
			name, extension := entry.Name(), filepath.Ext(entry.Name())
			isNew := !slices.ContainsFunc(found, func(s source) bool { return s.name == name })
			if !isNew || !slices.Contains(lang.helpers, extension) || !mentions(found[i].text, strings.TrimSuffix(name, extension)) {
				continue
			}
			if text, err := readText(filepath.Join(src.home, name)); err == nil {
				found = append(found, source{judge: src.judge, folder: src.folder, name: name, text: text})
			}
		}
	}
	return found[1:]
}

// run puts the input in each of its files, and runs a program with more arguments.
func (f *folder) run(ctx context.Context, p program.Program, input []byte, arguments []string) (program.Run, error) {
	for _, name := range f.inputs {
		if err := f.write(name, input); err != nil {
			return program.Run{}, fmt.Errorf("cannot write the case: %w", err)
		}
	}
	p.Command = slices.Concat(p.Command, arguments)
	// A compiler or a program that is stopped leaves its temporary files behind.
	p.Env = slices.Concat(p.Env, []string{"TMPDIR=" + f.root.Name(), "TMP=" + f.root.Name()})
	run, err := p.Run(ctx, input)
	run.Stderr = strings.ReplaceAll(run.Stderr, f.work+string(filepath.Separator), "")
	return run, err
}
