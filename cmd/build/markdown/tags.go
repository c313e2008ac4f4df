package markdown

import (
	"encoding/csv"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"wasteland/app/rolling"
	"wasteland/app/site"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/dice"
)

// compiledVerb marks a tag that the compiler made, whose argument is its HTML.
// No author can write it, since a verb holds no space.
const compiledVerb = "already compiled"

var errNoBook = errors.New("this tag works only in a book's pages")

func (c *compiler) inlineHTML(t tag) string {
	if t.verb == compiledVerb {
		return t.argument
	}
	if t.branches() {
		return c.branchHTML(t, "span")
	}
	node, err := c.inlineNode(t)
	if err != nil {
		c.fail(t.offset, err)
	}
	return node.HTML()
}

func (c *compiler) inlineNode(t tag) (*ui.Node, error) {
	label := t.label
	if label == "" {
		label = c.heading
	}
	switch {
	case t.unclosed:
		return nil, errors.New("this {{ is never closed")
	case t.embeds():
		return nil, fmt.Errorf("{{%s}} must stand alone on its line", t.verb)
	case t.verb == "roll":
		expr, err := dice.Parse(t.argument)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", t.argument, err)
		}
		return rolling.Chip(expr, label), nil
	case t.verb == "check":
		return c.check(t.argument, label)
	case t.verb == "rule":
		return c.rule(t)
	case t.verb == "house":
		return c.stamp(t)
	case t.verb == "figure":
		figure, err := c.figure(t.argument)
		return rolling.Prose(figure, label), err
	}
	return nil, fmt.Errorf("there is no tag %q; the tags are roll, check, rule, house, figure, when, table, data, stats and widget", t.verb)
}

func (c *compiler) check(argument, label string) (*ui.Node, error) {
	if c.Book == "" || c.env.Book(c.Book).Check == nil {
		return nil, errors.New("{{check}} works only in a book that has a check")
	}
	target, err := strconv.Atoi(argument)
	if err != nil {
		return nil, fmt.Errorf("a check's target is a whole number, not %q", argument)
	}
	c.block.Checks = append(c.block.Checks, site.Check{Target: target, Wording: rolling.CheckWording(c.env, c.Book, target, 0)})
	return rolling.CheckChip(c.env, c.Book, target, 0, label), nil
}

func (c *compiler) rule(t tag) (*ui.Node, error) {
	if t.argument == "" || t.label == "" {
		return nil, errors.New("write a rule link as {{rule chapter#heading | its words}}")
	}
	path, anchor, _ := strings.Cut(t.argument, "#")
	switch {
	case path == "":
		path = c.Path
	case !strings.HasPrefix(path, "/"):
		path = strings.TrimSuffix("/"+c.Book, "/") + "/" + path
	}
	address := strings.TrimSuffix(strings.TrimSuffix(path, "/")+"/#"+anchor, "#")
	c.noteLink(address, t.offset)
	return ui.RuleLink(address, t.label), nil
}

func (c *compiler) stamp(t tag) (*ui.Node, error) {
	ruling, err := c.ruling(t.argument)
	if err != nil {
		return nil, err
	}
	c.noteLink("/"+c.Book+"/rulings/#"+ruling.ID, t.offset)
	if ruling.Kind != data.HouseRule {
		return ui.ReadingStamp(c.Book, ruling.ID), nil
	}
	return ui.Stamp(c.Book, ruling.ID), nil
}

func (c *compiler) ruling(id string) (*data.Ruling, error) {
	if c.Book == "" {
		return nil, errNoBook
	}
	ruling := data.Find(c.env.Rulings(c.Book), id)
	if ruling == nil {
		return nil, fmt.Errorf("there is no ruling with the id %q", id)
	}
	return ruling, nil
}

// figure follows a path such as weapons/katana/cost or monsters/hyena/attacks/0/damage.
func (c *compiler) figure(path string) (string, error) {
	if c.Book == "" {
		return "", errNoBook
	}
	set := c.env.Data(c.Book)
	column, value := data.Schema(set), reflect.ValueOf(set).Elem()
	for step := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '/' || r == '.' }) {
		var found bool
		if column, value, found = stepInto(column, value, step); !found {
			return "", fmt.Errorf("%s: there is no %q there", path, step)
		}
	}
	switch column.Kind {
	case data.Number:
		return ui.Number(int(value.Int())), nil
	case data.Text, data.Notation:
		return fmt.Sprint(value), nil
	default:
		return "", fmt.Errorf("%s is not a single figure", path)
	}
}

func stepInto(column data.Column, value reflect.Value, step string) (data.Column, reflect.Value, bool) {
	if field, found := column.Column(step); found {
		inner := reflect.Indirect(value.FieldByIndex(field.Index))
		return field, inner, inner.IsValid()
	}
	for i := 0; column.Kind == data.List && i < value.Len(); i++ {
		name := strconv.Itoa(i)
		if row, isRow := value.Index(i).Interface().(data.Entry); isRow {
			name = row.Identity().ID
		}
		if name == step {
			return *column.Element, value.Index(i), true
		}
	}
	return column, value, false
}

// widgetBlock reads an embed: a name or id, then key=value pairs. A pair with
// spaces goes in quotes, whole.
func widgetBlock(t tag) (site.Block, error) {
	reader := csv.NewReader(strings.NewReader(t.argument))
	reader.Comma = ' '
	words, err := reader.Read()
	if err != nil || t.label != "" {
		return site.Block{}, fmt.Errorf(`write {{%s name key=value "key=several words"}}`, t.verb)
	}
	block := site.Block{Widget: words[0], Args: map[string]string{}}
	switch t.verb {
	case "data":
		block.Widget = "data:" + words[0]
	case "table", "stats":
		block.Widget, block.Args["id"] = t.verb, words[0]
	}
	for _, pair := range words[1:] {
		key, value, found := strings.Cut(pair, "=")
		if !found {
			return site.Block{}, fmt.Errorf("%q should be key=value", pair)
		}
		block.Args[key] = value
	}
	return block, nil
}
