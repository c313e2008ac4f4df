package data

// Ruling records one decision about a source text. Every book has a table of
// them, named "rulings".
type Ruling struct {
	Row
	Section  string  `json:"section" doc:"Section. The heading that it is listed under"`
	Kind     string  `json:"kind" enum:"correction,reading,house-rule" doc:"Kind"`
	Source   string  `json:"source" doc:"What the source says"`
	Decision string  `json:"decision" doc:"What we decided"`
	Why      string  `json:"why" doc:"Why"`
	Switch   *Switch `json:"switch,omitempty" doc:"Switch. Present when a table may choose the rival reading"`
}

// HouseRule is the Kind of a ruling that fills a silence in the source.
const HouseRule = "house-rule"

// Switch words the two readings that a table can choose between.
type Switch struct {
	Default string `json:"default" doc:"The reading in force by default"`
	Rival   string `json:"rival" doc:"The rival reading"`
}
