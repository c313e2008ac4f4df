package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"wasteland/rules/data"
	"wasteland/rules/homebrew"
)

// reader turns cells as people write them into a draft's plain text.
type reader struct {
	book      homebrew.Book
	separator rune
	// ids finds a table's rows by id or by folded name.
	ids map[string]map[string]string
}

func (r *reader) read(column data.Column, text string) (string, error) {
	prose := column.Kind == data.Text && column.Ref == "" && column.Enum == nil
	switch {
	case prose:
		return text, nil
	case slices.Contains([]string{"", "-", "–", "—", "n/a"}, strings.ToLower(text)):
		return "", nil
	case column.Kind == data.List:
		return r.list(column, text)
	case column.Kind == data.Number:
		return r.number(withoutUnit(column, text))
	case column.Kind == data.Flag:
		return flag(text)
	case column.Ref != "":
		return r.id(column.Ref, text), nil
	}
	if at := slices.IndexFunc(column.Enum, func(choice string) bool { return fold(choice) == fold(text) }); at >= 0 {
		return column.Enum[at], nil
	}
	return text, nil
}

func (r *reader) list(column data.Column, text string) (string, error) {
	separators := []string{`\|`, "|", "|", "\n"}
	if column.Ref != "" || column.Enum != nil {
		separators = append(separators, ",", "\n", ";", "\n")
	}
	items := (&homebrew.Draft{Text: strings.NewReplacer(separators...).Replace(text)}).Lines()
	for i, item := range items {
		var err error
		if items[i], err = r.read(*column.Element, item); err != nil {
			return "", err
		}
	}
	return strings.Join(items, "\n"), nil
}

// withoutUnit reads "25 caps" or "10 yd" in a column that is counted in them.
// Any other unit stays, to be refused: it would need converting.
func withoutUnit(column data.Column, text string) string {
	figure := strings.TrimRightFunc(strings.TrimSuffix(text, "."), unicode.IsLetter)
	unit := strings.TrimSuffix(fold(text[len(figure):]), "s")
	if unit == "yd" {
		unit = "yard"
	}
	if (unit == "cap" || unit == "yard") && strings.Contains(strings.ToLower(column.Label+column.Help), unit+"s") {
		return strings.TrimSpace(figure)
	}
	return text
}

// number reads "1,200", "1 200" and "12.00". It will not guess at "1.200", nor
// at "1,200" in a semicolon file, whose commas are often decimal points.
func (r *reader) number(text string) (string, error) {
	digits := strings.Replace(text, "−", "-", 1)
	for _, zeros := range []string{".00", ",00", ".0", ",0"} {
		digits = strings.TrimSuffix(digits, zeros)
	}
	groups := strings.FieldsFunc(digits, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",.'’", r) })
	whole := strings.Join(groups, "")
	unsigned := strings.TrimLeft(whole, "+-")
	if unsigned == "" || strings.Trim(unsigned, "0123456789") != "" || strings.ContainsAny(digits[:1], ".,") ||
		slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 }) {
		return "", fmt.Errorf("%.40q is not a whole number", text)
	}
	if strings.Contains(digits, ".") || r.separator == ';' && strings.Contains(digits, ",") {
		return "", fmt.Errorf("%.40q could be a fraction or %s: write it without the separator", text, whole)
	}
	return whole, nil
}

func flag(text string) (string, error) {
	switch strings.ToLower(text) {
	case "yes", "y", "true", "t", "x", "1", "✓", "✔":
		return homebrew.FlagText(true), nil
	case "no", "n", "false", "f", "0":
		return homebrew.FlagText(false), nil
	}
	return "", errors.New(`write yes or no, not "` + text + `"`)
}

// id lets a sheet say "Energy Weapons" for energy-weapons. What it cannot find
// goes through unchanged, for the book's checks to name.
func (r *reader) id(table, text string) string {
	if r.ids[table] == nil {
		rows, ids := r.book.Rows(table), map[string]string{}
		for _, key := range []func(data.Row) string{
			func(row data.Row) string { return fold(row.Name) },
			func(row data.Row) string { return fold(row.ID) },
			func(row data.Row) string { return row.ID },
		} {
			for _, row := range rows {
				ids[key(row.Identity())] = row.Identity().ID
			}
		}
		r.ids[table] = ids
	}
	folded := fold(text)
	for _, key := range []string{text, folded, strings.TrimSuffix(folded, "s"), folded + "s"} {
		if id, ok := r.ids[table][key]; ok && key != "" {
			return id
		}
	}
	return text
}
