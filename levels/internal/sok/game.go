package sok

import (
	"fmt"
	"regexp"
	"slices"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

const gameKey = "Game"

// GameError is a level of another game that is written as Sokoban is, such as Hexoban.
type GameError struct{ Game string }

func (e *GameError) Error() string {
	return fmt.Sprintf("this is a level of %s, and Gridwright has only the rules of Sokoban", source.Quote(e.Game))
}

var (
	sokobanName = regexp.MustCompile(`(?i)^\PL*$|s[oō]u?ko.?ban|storekeeper|boxxle|box ?world|^(standard|classic|normal)$|倉庫番|推箱子|сокобан`)
	variantName = regexp.MustCompile(`(?i)\b(hex|tri|oct|multi)[aio]?ban|hexagon|triangular`)
)

// CheckGame goes by a level's keys, or else by its collection's.
func CheckGame(level, collection model.Info) error {
	for _, keys := range [...][]model.Property{level.Properties, collection.Properties} {
		i := slices.IndexFunc(keys, func(p model.Property) bool {
			return isOneOf(p.Key, gameKey) || isOneOf(p.Key, "Variant", "Type", "Game type", "Tessellation") && variantName.MatchString(p.Value)
		})
		if i < 0 {
			continue
		}
		if game := keys[i].Value; variantName.MatchString(game) || !sokobanName.MatchString(game) {
			return &GameError{Game: game}
		}
		break
	}
	return nil
}
