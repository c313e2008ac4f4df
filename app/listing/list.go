package listing

import (
	"net/url"
	"strconv"
	"strings"
	"time"

	"wasteland/app/browser"
	"wasteland/app/ui"
)

// PageSize is how many rows are drawn before the reader asks for more.
const PageSize = 100

// A change is answered with a screenful at once. The rest of the page follows
// after a pause, so that no keystroke waits for rows that are out of sight.
const (
	screenful = 10
	pause     = 250 * time.Millisecond
)

// Address is the part of the shell that lets a list keep its query in the URL.
type Address interface {
	Path() string
	Query(name string) string
	Replace(address string)
}

// List is the view. Fill in its fields and embed it.
type List struct {
	// Plural names the rows, such as "weapons".
	Plural string
	// Load describes the rows. It is called again when Revision changes.
	Load     func() Contents
	Revision func() int
	// Query may be set to start the list filtered or sorted.
	Query Query

	address  Address
	index    *index
	revision int
	extra    int
	// cancelRest is set while the rows past the first screenful are held back.
	cancelRest func()
}

// KeepIn reads the query from the address and keeps it there, so that Back and
// shared links return to the same rows. It does so only on the page at path:
// elsewhere, as in a preview, the address belongs to someone else.
func (l *List) KeepIn(address Address, path string) *List {
	if !ui.Live || address.Path() != path {
		return l
	}
	l.address = address
	l.Query = Query{Text: address.Query("find")}
	l.Query.Sort, l.Query.Reversed = strings.CutPrefix(address.Query("sort"), "-")
	for _, filter := range l.current().Filters {
		l.choose(filter.ID, address.Query(filter.ID))
	}
	return l
}

func (l *List) current() *index {
	if revision := l.Revision(); l.index == nil || revision != l.revision {
		l.index, l.revision = &index{Contents: l.Load()}, revision
	}
	return l.index
}

func (l *List) choose(filterID, value string) {
	if l.Query.Chosen == nil {
		l.Query.Chosen = map[string]string{}
	}
	l.Query.Chosen[filterID] = value
}

func (l *List) changed() {
	l.extra = 0
	if l.cancelRest != nil {
		l.cancelRest()
	}
	l.cancelRest = browser.After(pause, func() {
		l.cancelRest = nil
		ui.Update(l)
	})
	if l.address != nil {
		l.writeAddress()
	}
}

func (l *List) writeAddress() {
	var pairs []string
	add := func(name, value string) {
		if value != "" {
			pairs = append(pairs, name+"="+url.QueryEscape(value))
		}
	}
	add("find", l.Query.Text)
	for _, filter := range l.index.Filters {
		add(filter.ID, l.Query.Chosen[filter.ID])
	}
	if l.Query.Reversed {
		add("sort", "-"+l.Query.Sort)
	} else {
		add("sort", l.Query.Sort)
	}
	l.address.Replace(strings.TrimSuffix(l.address.Path()+"?"+strings.Join(pairs, "&"), "?"))
}

// Render implements ui.View.
func (l *List) Render() *ui.Node {
	found := l.current().find(l.Query)
	onScreen := PageSize + l.extra
	if l.cancelRest != nil {
		onScreen = screenful
	}
	shown := found[:ui.Listed(len(found), onScreen)]
	first := min(len(shown), screenful)
	more := ui.Button("wide more", "Show "+strconv.Itoa(min(len(found)-len(shown), PageSize))+" more", func() { l.extra += PageSize })
	return ui.Div("listing",
		l.controls(),
		l.tally(len(found)),
		ui.If(len(found) == 0, ui.P("note", "No "+l.Plural+" match. Try fewer words, or loosen a filter.")),
		l.rows(shown, 0, first).Static(),
		l.rows(shown, first, len(shown)).Static(),
		ui.If(len(shown) < len(found) && l.cancelRest == nil, more),
	)
}

func (l *List) controls() *ui.Node {
	search := ui.TextInput(l.Query.Text, func(text string) {
		l.Query.Text = text
		l.changed()
	})
	controls := ui.Div("listing-controls", ui.Field("Find "+l.Plural, search.Attr("type", "search").Attr("maxlength", "100")))
	if l.index.plain() {
		return controls
	}
	sorts := []ui.Option{{Text: "Book order"}, {Value: byName, Text: "Name"}}
	for _, sort := range l.index.Sorts {
		sorts = append(sorts, ui.Option{Value: sort.ID, Text: sort.Label})
	}
	controls.Add(ui.Field("Sort by", ui.Select(l.sortID(), sorts, func(id string) {
		l.Query.Sort, l.Query.Reversed = id, false
		l.changed()
	})))
	for _, filter := range l.index.Filters {
		value := l.Query.Chosen[filter.ID]
		if !filter.offers(value) {
			value = ""
		}
		controls.Add(ui.Field(filter.Label, ui.Select(value, append([]ui.Option{{Text: "Any"}}, filter.Options...), func(value string) {
			l.choose(filter.ID, value)
			l.changed()
		})))
	}
	return controls
}

// sortID is the sort in force: none, if the query names one that is not offered.
func (l *List) sortID() string {
	if _, offered := l.index.sort(l.Query.Sort); offered || l.Query.Sort == byName {
		return l.Query.Sort
	}
	return ""
}

func (l *List) tally(found int) *ui.Node {
	narrowed := found < l.index.Count
	count := ui.El("p", "", ui.Figure("listed", found), ui.If(narrowed, ui.Text(" of "+strconv.Itoa(l.index.Count))), ui.Text(" "+l.Plural))
	showAll := ui.Button("quiet small", "Show all", func() {
		l.Query.Text, l.Query.Chosen = "", nil
		l.changed()
	})
	reverse := ui.Toggle("Reverse", l.Query.Reversed, func(on bool) {
		l.Query.Reversed = on
		l.changed()
	})
	return ui.Div("listing-tally", count.Attr("aria-live", "polite"), ui.If(narrowed, showAll), ui.If(!l.index.plain(), reverse))
}

func (l *List) rows(shown []int, from, to int) *ui.Node {
	rows, section := ui.Div("listing-rows"), l.index.Section
	sectioned := section != nil && l.sortID() == ""
	var list *ui.Node
	for at := from; at < to; at++ {
		if sectioned && (at == 0 || section(shown[at]) != section(shown[at-1])) {
			rows.Add(ui.Tag("h3", "", section(shown[at])))
			list = nil
		}
		if list == nil {
			list = ui.El("ul", "")
			rows.Add(list)
		}
		list.Add(ui.El("li", "", l.index.Draw(shown[at])))
	}
	return rows
}
