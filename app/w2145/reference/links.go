package reference

import "wasteland/app/ui"

// linkLine is a captioned list of links, or nothing if there are none.
func linkLine(caption string, links []*ui.Node) *ui.Node {
	return ui.If(len(links) > 0, ui.El("p", "link-line", ui.Span("caption", caption), dottedLinks(links)))
}

func dottedLinks(links []*ui.Node) *ui.Node {
	line := ui.Group()
	for i, link := range links {
		line.Add(ui.If(i > 0, ui.Text(" · ")), link)
	}
	return line
}
