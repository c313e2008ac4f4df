// Package records draws the long lists of saved things and of homebrew entries, and what differs between two copies.
package records

import "wasteland/app/ui"

// Pager keeps a list of thousands quick to draw. Its zero value shows one page.
type Pager struct {
	// First is the length of the first page, if not the usual.
	First int
	extra int
}

const (
	pageLength = 20
	moreLength = 100
)

// Shown is how many of that many rows to draw.
func (p *Pager) Shown(rows int) int {
	if p.First > 0 {
		return ui.Listed(rows, p.First+p.extra)
	}
	return ui.Listed(rows, pageLength+p.extra)
}

// More is the button for the rest, or nil if all are shown.
func (p *Pager) More(rows int) *ui.Node {
	left := rows - p.Shown(rows)
	return ui.If(left > 0, ui.Button("quiet wide more", "Show more ("+ui.Number(left)+" left)", func() { p.extra += moreLength }))
}

// List is a paged list whose rows stay in the page when another is removed.
// Replacing them all would be most of the cost of a deletion.
type List struct {
	Pager
	// slots has a nil where a row has gone, since go-app matches children by position.
	slots []*slot
}

type slot struct {
	key  string
	draw func() *ui.Node
}

func (s *slot) Render() *ui.Node { return s.draw().Static() }

// Draw lists that many rows, each an li. A row is drawn again only when its key
// changes, or at a ui.Refresh.
func (l *List) Draw(rows int, key func(i int) string, row func(i int) *ui.Node) *ui.Node {
	shown, next := l.Shown(rows), 0
	take := func(s *slot) {
		at := next
		s.draw = func() *ui.Node { return row(at) }
		next++
	}
	for i, s := range l.slots {
		if s != nil && next < shown && s.key == key(next) {
			take(s)
		} else {
			l.slots[i] = nil
		}
	}
	if next == 0 {
		l.slots = nil
	}
	for next < shown {
		l.slots = append(l.slots, &slot{key: key(next)})
		take(l.slots[len(l.slots)-1])
	}
	list := ui.El("ul", "records")
	for _, s := range l.slots {
		list.Add(ui.If(s != nil, ui.Embed(s)))
	}
	return ui.Group(list, l.More(rows))
}

// Lines are the two lines by which a list shows a thing.
func Lines(name, detail string) *ui.Node {
	return ui.Group(ui.Tag("strong", "", name), ui.Tag("small", "", detail))
}

// Heading names a list, and counts its rows.
func Heading(title *ui.Node, rows int) *ui.Node {
	return ui.El("h2", "", title, ui.Text(" "), ui.Span("tally", ui.Number(rows)))
}
