package w2145

import "wasteland/rules/data"

// CharacterTables are the tables that character creation draws on.
type CharacterTables struct {
	Names     []NameList    `json:"names" doc:"Names"`
	Histories []HistoryList `json:"histories" doc:"Histories"`
}

// NameList makes names, each of one given name and one byname.
type NameList struct {
	data.Row
	Classes []string `json:"classes,omitempty" doc:"Classes. Their ids; empty for every class that has no list of its own"`
	Given   []string `json:"given" doc:"Given names"`
	Bynames []string `json:"bynames,omitempty" doc:"Bynames"`
}

// HistoryList adds to the lines of history, each of one past and one present.
type HistoryList struct {
	data.Row
	Classes  []string `json:"classes,omitempty" doc:"Classes. Their ids; empty for every class"`
	Pasts    []string `json:"pasts,omitempty" doc:"Pasts. Sentences about what the character did"`
	Presents []string `json:"presents,omitempty" doc:"Presents. Sentences about what it is doing now"`
}

// problems does not check the lists' class ids, so that a pack can hide a class
// without also replacing its names and histories.
func (t CharacterTables) problems(*Data) []data.Problem {
	var found faults
	for _, list := range t.Names {
		found.in("names", list.Row).when(len(list.Given) == 0, "given", "list at least one name")
	}
	return found.problems
}
