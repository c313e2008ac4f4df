package chart

import (
	"strconv"
	"strings"

	"wasteland/app/browser"
	"wasteland/app/ui"
)

// Heat is a grid of shaded figures. Each row's name has a line to itself, so
// that a dozen columns fit a phone.
type Heat struct {
	Title string
	// Of heads the table's column of names, and Across says what the columns are.
	Of, Across string
	Columns    []string
	Rows       []HeatRow
	// Steps are the values at which each darker shade begins. Zero has no shade.
	Steps [5]float64
	// Picked, if not nil, is given the cell that was tapped.
	Picked func(row, column int)
}

// HeatRow is a name, and a value for each column.
type HeatRow struct {
	Name   string
	Values []float64
}

func (h Heat) shade(value float64) int {
	if value <= 0 {
		return 0
	}
	shade := 1
	for _, step := range h.Steps {
		if value >= step {
			shade++
		}
	}
	return shade
}

// cellText keeps a figure to three characters.
func cellText(value float64) string {
	switch {
	case value <= 0:
		return "–"
	case value < 0.05:
		return "~0"
	case value < 9.95:
		return strconv.FormatFloat(value, 'f', 1, 64)
	}
	return Decimal(value, 0)
}

// Node draws the heat map with its title and table.
func (h Heat) Node() *ui.Node {
	const headHeight, nameHeight, cellHeight = 16, 20, 26
	var svg strings.Builder
	width, top := 1/float64(len(h.Columns)), headHeight
	centred := func(class string, column, y int, text string) {
		svg.WriteString(`<text class="` + class + `" x="` + Across((float64(column)+0.5)*width) + `" y="` + strconv.Itoa(y) + `">` + ui.Escape(text) + "</text>")
	}
	for c, heading := range h.Columns {
		centred("heat-heading", c, top-3, heading)
	}
	table := make([][]string, len(h.Rows))
	for r, row := range h.Rows {
		top += nameHeight
		svg.WriteString(`<text y="` + strconv.Itoa(top-4) + `">` + ui.Escape(row.Name) + "</text>")
		table[r] = []string{row.Name}
		for c, value := range row.Values {
			shade := "heat-" + strconv.Itoa(h.shade(value))
			svg.WriteString(`<rect class="` + shade + `" data-cell="` + strconv.Itoa(r*len(h.Columns)+c) + `" x="` + Across(float64(c)*width) +
				`" y="` + strconv.Itoa(top) + `" width="` + Across(width) + `" height="` + strconv.Itoa(cellHeight) + `"/>`)
			centred(shade, c, top+cellHeight/2+4, cellText(value))
			table[r] = append(table[r], Decimal(value, 2))
		}
		top += cellHeight
	}
	drawing := ui.Div("heat series-1", ui.P("chart-axis", h.Across), ui.Raw(`<svg width="100%" height="`+strconv.Itoa(top)+
		`" role="img" aria-label="`+ui.Escape(h.Title)+`. The table below has its figures.">`+svg.String()+"</svg>"))
	if h.Picked != nil {
		drawing.Class("pickable").On("click", func(event ui.Event) {
			if cell := browser.Closest(event.Native, "[data-cell]"); cell.Truthy() {
				at, _ := strconv.Atoi(browser.Attribute(cell, "data-cell"))
				h.Picked(at/len(h.Columns), at%len(h.Columns))
			}
		})
	}
	return Frame(h.Title, drawing, Table(append([]string{h.Of}, h.Columns...), table))
}
