package search

import (
	"strings"
	"time"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/search/index"
	"wasteland/app/store"
)

// IndexFile is the index of the printed books. The build writes it.
const IndexFile = "search/index.bin"

// savedBook stands for the book of the user's saved things.
const savedBook = "saved"

// catalogue holds the indexes between visits to the page. It makes the user's
// own in short steps, so that no keystroke waits behind them.
type catalogue struct {
	env *book.Env
	// changed is called whenever there is more to search.
	changed func()

	printed, homebrew, saved *index.Index
	fetching                 bool
	fault                    error
	// rows holds every row in play, and so leaves out those that homebrew hides.
	rows map[rowKey]*Row

	// savedDocs spares reading again the records that have not changed.
	savedDocs map[savedKey]index.Doc

	tasks []func() (done bool)
	// These are what rows, homebrew and saved were last begun for.
	rulesRevision, storeGeneration int
}

type rowKey struct{ book, table, id string }

type savedKey struct {
	kind string
	ref  store.Ref
}

func newCatalogue() *catalogue {
	return &catalogue{printed: new(index.Index), homebrew: new(index.Index), saved: new(index.Index), rulesRevision: -1, storeGeneration: -1}
}

func (c *catalogue) busy() bool { return c.fetching || len(c.tasks) > 0 }

// refresh starts on whatever is missing or out of date.
func (c *catalogue) refresh() {
	if len(c.printed.Docs) == 0 && !c.fetching {
		c.fetching, c.fault = true, nil
		c.env.Fetch("/"+IndexFile, func(file []byte, err error) {
			printed := c.printed
			if err == nil {
				printed, err = index.Decode(file)
			}
			if c.fetching, c.fault = false, err; err == nil {
				c.printed = printed
			}
			c.changed()
		})
	}
	if revision := c.env.RulesRevision(); revision != c.rulesRevision {
		c.rulesRevision = revision
		c.indexRows()
	}
	if generation := c.env.Store.Generation(); generation != c.storeGeneration {
		c.storeGeneration = generation
		c.indexSaved()
	}
}

// queue adds a task, which is called until it reports that it is done. Between
// spells the browser paints and takes keys. Tasks run in order, so the latest wins.
func (c *catalogue) queue(task func() (done bool)) {
	if c.tasks = append(c.tasks, task); len(c.tasks) == 1 {
		browser.After(0, c.work)
	}
}

func (c *catalogue) work() {
	done := true // A task that panics is dropped.
	defer func() {
		if done {
			c.tasks = c.tasks[1:]
		}
		if len(c.tasks) > 0 {
			browser.After(0, c.work)
		}
		if done {
			c.changed()
		}
	}()
	// Each pause costs a few milliseconds, so steps are taken for a spell.
	const spell = 15 * time.Millisecond
	for start := time.Now(); ; done = true {
		if done = c.tasks[0](); done || time.Since(start) > spell {
			return
		}
	}
}

func (c *catalogue) indexRows() {
	const rowsPerCall = 25
	var builder index.Builder
	var added []*Row
	books, rows := c.env.Books, map[rowKey]*Row{}
	c.queue(func() bool {
		switch {
		case len(books) > 0:
			own := Rows(c.env, books[0].ID)
			for i, row := range own {
				if rows[rowKey{row.Book, row.Table.Name, row.ID}] = &own[i]; row.Pack != "" {
					added = append(added, &own[i])
				}
			}
			books = books[1:]
		case len(added) > 0:
			for _, row := range added[:min(len(added), rowsPerCall)] {
				doc := row.Doc()
				doc.Keywords += "homebrew " + row.Pack
				builder.Add(doc)
				added = added[1:]
			}
		default:
			c.rows, c.homebrew = rows, builder.Index()
			return true
		}
		return false
	})
}

func (c *catalogue) indexSaved() {
	var builder index.Builder
	headers, read := c.env.Store.Live(), map[savedKey]index.Doc{}
	c.queue(func() bool {
		if len(headers) == 0 {
			c.saved, c.savedDocs = builder.Index(), read
			return true
		}
		header := headers[0]
		headers = headers[1:]
		kind, key := c.env.Store.Kind(header.Kind), savedKey{header.Kind, header.Ref}
		if kind != nil && kind.Address != nil && !kind.Singleton && header.Fault == nil {
			doc, known := c.savedDocs[key]
			if !known {
				doc = c.savedDoc(kind, *header)
			}
			read[key] = doc
			builder.Add(doc)
		}
		return false
	})
}

func (c *catalogue) savedDoc(kind *store.Kind, header store.Header) index.Doc {
	facts := []string{header.Detail}
	// Decoding a huge record would hold up the keyboard, so it is found by its name alone.
	const largestRead = 30_000
	if header.Size <= largestRead {
		record, _ := c.env.Store.Open(header)
		for _, line := range kind.Lines(record) {
			if line.Value != "" {
				facts = append(facts, line.Label+": "+line.Value)
			}
		}
	}
	return index.Doc{Path: kind.Address(header.ID), Book: savedBook, Title: header.Name, Place: kind.Label, Text: strings.Join(facts, ". ")}
}

// search puts the user's own things first among equals.
func (c *catalogue) search(text, bookID string) index.Results {
	return index.Search(text, func(doc *index.Doc) bool {
		if bookID != "" && doc.Book != bookID {
			return false
		}
		if doc.Table == "" || isHomebrew(doc) || c.rows == nil {
			return true
		}
		// Homebrew may have hidden or replaced a printed row.
		row := c.row(doc)
		return row != nil && row.Pack == ""
	}, c.saved, c.homebrew, c.printed)
}

// isHomebrew relies on homebrew's paths being worked out only when they are shown.
func isHomebrew(doc *index.Doc) bool { return doc.Path == "" }

func (c *catalogue) row(doc *index.Doc) *Row { return c.rows[rowKey{doc.Book, doc.Table, doc.ID}] }

// path says where a document is. A homebrew row stands where its book says, or
// else beside the printed rows of its table.
func (c *catalogue) path(doc *index.Doc) string {
	if !isHomebrew(doc) {
		return doc.Path
	}
	row := c.row(doc)
	if path := row.Entry(c.env).Path; path != "" {
		return path
	}
	for _, printed := range c.printed.Docs {
		// Rollable tables are printed one by one, so only a replacement has a place.
		if printed.Table != doc.Table || printed.Book != doc.Book || doc.Table == "tables" && printed.ID != doc.ID {
			continue
		}
		if page, beside := strings.CutSuffix(printed.Path, "#"+doc.Table+"-"+printed.ID); beside {
			return page + "#" + row.Anchor()
		}
	}
	return "/homebrew/?table=" + doc.Book + "/" + doc.Table + "&row=" + doc.ID
}
