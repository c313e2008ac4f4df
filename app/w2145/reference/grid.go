package reference

import "wasteland/app/ui"

// grid is a small table whose first cell heads each row.
type grid struct {
	*ui.Node
	body *ui.Node
}

func newGrid(headings ...string) grid {
	head, body := ui.El("tr", ""), ui.El("tbody", "")
	for _, heading := range headings {
		head.Add(ui.Tag("th", "", heading).Attr("scope", "col"))
	}
	return grid{ui.El("table", "figure-table", ui.El("thead", "", head), body), body}
}

func (g grid) row(id string, heading *ui.Node, cells ...*ui.Node) {
	row := ui.El("tr", "", ui.El("th", "", heading).Attr("scope", "row")).ID(id)
	for _, cell := range cells {
		row.Add(ui.El("td", "", cell))
	}
	g.body.Add(row)
}
