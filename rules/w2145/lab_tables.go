package w2145

import "wasteland/rules/data"

// LabTables are the tables that the balance lab draws on.
type LabTables struct {
	Patch []Amendment `json:"patch" doc:"Balance patch"`
}

// Amendment is one proposal of the balance patch. It changes nothing until a
// table switches the patch on.
type Amendment struct {
	data.Row
	Changes []Change `json:"changes" doc:"Changes"`
}

// Change gives one figure of one row a new value.
type Change struct {
	Figure string `json:"figure" doc:"Figure. Its table, row id and column, such as weapons/katana/cost"`
	Value  string `json:"value" doc:"New value"`
}
