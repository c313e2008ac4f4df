// Package site describes the files that the build writes and the browser reads.
package site

import "strings"

// The names of the files beside the pages.
const (
	IndexFile = "site.json"
	PageFile  = "page.json"
	DataFile  = "data.json"
	// ComputedFile holds what the build worked out from a book's data.
	ComputedFile = "computed.json"
)

// NotFoundPath is the page that is also written as 404.html.
const NotFoundPath = "/not-found/"

// Name is the product's name.
const Name = "Wasteland Field Manual"

// Kind says where a page is listed.
type Kind string

// The kinds of page.
const (
	Cover    Kind = "cover"
	Chapter  Kind = "chapter"
	Tool     Kind = "tool"
	Unlisted Kind = "page"
)

// Index lists the books and their contents.
type Index struct {
	Base string `json:"base"`
	// Program names the wasm that these files were built for.
	Program string     `json:"program"`
	Books   []Contents `json:"books"`
	// Tools are those that belong to no one book.
	Tools []Link `json:"tools"`
}

// Contents lists one book's pages.
type Contents struct {
	ID    string `json:"id"`
	Cover Link   `json:"cover"`
	Plate string `json:"plate"`
	// Tables is a fingerprint of the book's data.
	Tables   string `json:"tables"`
	Chapters []Link `json:"chapters"`
	Tools    []Link `json:"tools"`
}

// Link names a page. Its path starts and ends with a slash, and has no base.
type Link struct {
	Path    string `json:"path"`
	Title   string `json:"title"`
	Summary string `json:"summary,omitempty"`
}

// Page is one compiled page.
type Page struct {
	Link
	Kind Kind `json:"kind"`
	// Book is empty for a page that belongs to none.
	Book string `json:"book,omitempty"`
	// Edition is the Index.Edition that the page was built for.
	Edition string  `json:"edition"`
	Blocks  []Block `json:"blocks"`
}

// Block is a run of prose or one widget. Each heading starts a new block.
type Block struct {
	HTML    string   `json:"html,omitempty"`
	Heading *Heading `json:"heading,omitempty"`
	// Checks are the check chips in HTML, which a table's switches may reword.
	Checks []Check `json:"checks,omitempty"`

	Widget string            `json:"widget,omitempty"`
	Args   map[string]string `json:"args,omitempty"`

	// Line is where the block starts in its Markdown file.
	Line int `json:"-"`
}

// Heading is a place that can be linked to.
type Heading struct {
	ID    string `json:"id"`
	Text  string `json:"text"`
	Level int    `json:"level"`
}

// Check is a check chip's target, and its wording under the default rulings.
type Check struct {
	Target  int    `json:"target"`
	Wording string `json:"wording"`
}

// Book finds a book's contents, or returns nil.
func (i *Index) Book(id string) *Contents {
	for at := range i.Books {
		if i.Books[at].ID == id {
			return &i.Books[at]
		}
	}
	return nil
}

// Edition names the wasm and the data that a book's pages must be drawn with.
func (i *Index) Edition(book string) string {
	if contents := i.Book(book); contents != nil {
		return i.Program + contents.Tables
	}
	return i.Program
}

// Parent is the listed page that an unlisted one stands under, if any.
func (c *Contents) Parent(path string) (parent Link, found bool) {
	for _, links := range [][]Link{c.Chapters, c.Tools} {
		for _, link := range links {
			if link.Path != path && strings.HasPrefix(path, link.Path) && len(link.Path) > len(parent.Path) {
				parent, found = link, true
			}
		}
	}
	return parent, found
}
