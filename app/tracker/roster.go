// Package tracker holds the parts of a fight tracker that belong to no one
// book: the fighters' rows, the bars above and below them, results and the log.
package tracker

import (
	"strconv"

	"wasteland/app/ui"
)

// Row is one fighter in the list.
type Row struct {
	Name string
	// Lead is a short figure before the name, such as initiative.
	Lead   string
	Detail string
	// Tags are conditions, such as "Poisoned".
	Tags []string
	// Field names the Health figure, such as "hp".
	Field       string
	Health, Max int

	Foe, Current, Target, Down bool
	// Tapped handles the row, and Edit the button at its end.
	Tapped, Edit func()
}

// Node draws the row, as an item of a Roster.
func (r Row) Node() *ui.Node {
	// The bar is a plain span, since sixty meter elements are slow to style.
	tenths := min(10, (10*max(r.Health, 0)+r.Max-1)/max(r.Max, 1))
	if r.Lead == "" && r.Name != "" {
		r.Lead = string([]rune(r.Name)[:1])
	}
	detail := ui.El("span", "fighter-detail")
	for _, tag := range r.Tags {
		detail.Add(ui.Span("fighter-tag", tag+" "))
	}
	main := ui.BareButton("fighter-main", r.Tapped,
		ui.Span("fighter-lead", r.Lead+" "),
		ui.El("span", "fighter-words", ui.Span("fighter-name", r.Name+" "), detail.Text(r.Detail+" ")),
		ui.El("span", "fighter-health",
			ui.FigureText(r.Field, strconv.Itoa(r.Health), ui.Number(r.Health)), ui.Span("fighter-max", "/"+strconv.Itoa(r.Max)),
			ui.Span("fighter-bar", "").Attr("data-tenths", strconv.Itoa(tenths)),
		),
	).Pressed(r.Target)
	row := ui.El("li", "fighter", main, ui.IconButton("edit", "Edit "+r.Name, r.Edit)).
		ClassIf(r.Target, "target").ClassIf(r.Foe, "foe").ClassIf(r.Down, "down").ClassIf(2*r.Health <= r.Max, "hurt")
	if r.Current {
		row.Attr("aria-current", "step")
	}
	return row.Static()
}

// Roster lists rows. Draw it before the parts of the view whose buttons come
// and go: only the rows that change are then replaced.
func Roster(label string, rows []Row) *ui.Node {
	list := ui.El("ol", "fighters plain").Label(label)
	for _, row := range rows {
		list.Add(row.Node())
	}
	return list
}
