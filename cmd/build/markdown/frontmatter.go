package markdown

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"wasteland/app/site"
)

type frontMatter struct {
	Title, Summary string
	Kind           site.Kind
	Order          int
}

// readFrontMatter returns the text with blank lines in the front matter's
// place, so that line numbers stay true.
func (c *compiler) readFrontMatter(source []byte) []byte {
	source = bytes.ReplaceAll(bytes.TrimPrefix(source, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
	header, body, closed := bytes.Cut(append(source, '\n'), []byte("\n---\n"))
	if !closed || !bytes.HasPrefix(header, []byte("---\n")) {
		c.fail(0, errors.New("the file must start with front matter between two lines of ---"))
		return source
	}
	var front frontMatter
	decoder := yaml.NewDecoder(bytes.NewReader(header))
	decoder.KnownFields(true)
	if err := decoder.Decode(&front); err != nil {
		c.fail(0, fmt.Errorf("front matter: %w", err))
	} else if front.Title == "" || front.Summary == "" {
		c.fail(0, errors.New("the front matter needs a title and a summary"))
	}
	if strings.Trim(c.Path, "/") == c.Book {
		front.Kind = site.Cover
	} else if front.Kind != site.Chapter && front.Kind != site.Tool && front.Kind != site.Unlisted {
		c.fail(0, errors.New("the front matter needs a kind: chapter, tool or page"))
	}
	c.Title, c.Summary, c.Kind, c.Order = front.Title, front.Summary, front.Kind, front.Order
	return append(bytes.Repeat([]byte("\n"), bytes.Count(header, []byte("\n"))+2), body...)
}
