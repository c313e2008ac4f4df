package w2145

import "wasteland/rules/data"

// CharacterTables are the tables that character creation draws on.
type CharacterTables struct{}

func (CharacterTables) problems(*Data) []data.Problem { return nil }
