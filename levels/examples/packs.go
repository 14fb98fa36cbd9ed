package examples

import (
	"embed"

	"gridwright/levels"
	"gridwright/model"
)

//go:embed *.gridwright
var packFiles embed.FS

// Pack is a bundled collection of levels in one mode, from first lesson to hard.
type Pack struct {
	Name string
	Load func() (model.Collection, error)
}

// Packs returns a pack for each mode, in the order of [model.Modes].
func Packs() []Pack {
	var packs []Pack
	for _, mode := range model.Modes() {
		packs = append(packs, Pack{
			Name: mode.Terms().Name,
			Load: func() (model.Collection, error) { return load(mode.String() + levels.Gridwright.Extension()) },
		})
	}
	return packs
}

func load(name string) (model.Collection, error) {
	data, err := packFiles.ReadFile(name)
	if err != nil {
		return model.Collection{}, err
	}
	file, err := levels.Read(name, data, levels.ReadOptions{})
	return file.Collection, err
}
