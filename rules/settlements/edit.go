package settlements

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"wasteland/rules/data"
)

// Set gives a part the GM's own value, and locks it: the id of a row, a whole
// number, or text.
func (d *Data) Set(t *Town, id, value string) (*Town, error) {
	next := t.Clone()
	part := next.Part(id)
	if part == nil {
		return nil, fmt.Errorf("a town has no part called %q", id)
	}
	var err error
	switch {
	case TableFor(id) != "":
		err = d.setRow(next, id, value)
	case IsFigure(id):
		err = next.setFigure(id, value)
	case id == "name" || strings.HasSuffix(id, ".name"):
		part.Name, err = cleanText(value, MaxName)
	default:
		value, err = cleanText(value, MaxText)
		part.Name = t.unsay(value, id)
	}
	if err != nil {
		return nil, err
	}
	part.Edited, part.Locked, part.Dice, part.Working = true, true, nil, ""
	return d.settle(next), nil
}

// SetText rewrites the second text of a line: a place's description or a rumour's truth.
func (d *Data) SetText(t *Town, id, text string) (*Town, error) {
	text, err := cleanText(text, MaxText)
	if err != nil {
		return nil, err
	}
	next := t.Clone()
	if part := next.Part(id); part != nil {
		part.Text, part.Edited, part.Locked = t.unsay(text, id), true, true
	}
	return d.settle(next), nil
}

func (d *Data) setRow(t *Town, id, rowID string) error {
	row := data.Find(d.Table(TableFor(id)), rowID)
	if row == nil {
		return fmt.Errorf("there is no %q among the %s", rowID, TableFor(id))
	}
	if t.Part(id).Row != rowID {
		for _, slot := range t.Within(id) {
			*slot.Part = Part{Again: slot.Again}
		}
	}
	t.Part(id).take(*row)
	return nil
}

func (t *Town) setFigure(id, text string) error {
	least, most := 0, MaxFigure
	if id == "adults" {
		least, most = 1, MaxAdults
	}
	value, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || value < least || value > most {
		return fmt.Errorf("that must be a whole number from %d to %d", least, most)
	}
	t.Part(id).Value = value
	if id == "adults" {
		t.Rolled = value
	}
	return nil
}

// cleanText makes one line of the GM's text.
func cleanText(text string, most int) (string, error) {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	if text == "" {
		return "", errors.New("that cannot be empty; roll it again for a new one")
	}
	if length := utf8.RuneCountInString(text); length > most {
		return "", fmt.Errorf("that has %d characters, and the most is %d", length, most)
	}
	return text, nil
}
