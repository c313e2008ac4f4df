package lab

import (
	"net/url"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/ui"
	"wasteland/rules/homebrew/sheet"
)

// params looks up the values of one name in an address.
type params func(name string) []string

func (p params) text(name string) string { return append(p(name), "")[0] }

// number reads a whole number and holds it within bounds. Anything else is the usual.
func (p params) number(name string, usual, low, high int) int {
	if number, err := strconv.Atoi(p.text(name)); err == nil {
		return min(max(number, low), high)
	}
	return usual
}

// query builds an address that leaves out whatever is as usual.
type query []string

func (q *query) text(name, value, usual string) {
	if value != usual {
		escaped := strings.NewReplacer("%2F", "/", "%3A", ":").Replace(url.QueryEscape(value))
		*q = append(*q, name+"="+escaped)
	}
}

func (q *query) number(name string, value, usual int) {
	q.text(name, strconv.Itoa(value), strconv.Itoa(usual))
}

func (q *query) list(name string, values []string) {
	for _, value := range values {
		q.text(name, value, "")
	}
}

func (q query) String() string { return "?" + strings.Join(q, "&") }

// exports offers a page as a link, and its figures as a spreadsheet.
func exports(env *book.Env, link func() string, file string, grid func() [][]string) *ui.Node {
	return ui.Div("row no-print",
		ui.IconTextButton("small", "link", "Copy link", func() { env.Copy("Link", env.Address(link())) }),
		ui.IconTextButton("small", "download", "Export CSV", func() {
			browser.Download(file+".csv", "text/csv", []byte(sheet.Write(grid())))
		}).Flag("disabled", grid == nil),
	)
}

// cell writes a figure for a spreadsheet.
func cell(value float64) string { return strconv.FormatFloat(value, 'f', 4, 64) }
