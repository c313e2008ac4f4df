package data

// Measure is one figure by which rows of a table can be compared.
type Measure struct {
	Label string
	Value float64
}

// Measurer is a Set that knows better figures than a row's bare columns, such
// as the damage of a whole burst. The homebrew editor shows them first.
type Measurer interface {
	Measures(row Entry) []Measure
}
