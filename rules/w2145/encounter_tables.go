package w2145

import "wasteland/rules/data"

// EncounterTables are the tables that the encounter generator draws on.
type EncounterTables struct{}

func (EncounterTables) problems(*Data) []data.Problem { return nil }
