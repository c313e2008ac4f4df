package sheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/homebrew"
	"wasteland/rules/table"
)

// ResultLines writes the results in a random table's draft as SetResults reads them.
func ResultLines(tables data.Column, d *homebrew.Draft) string {
	list, _ := tables.Element.Column("rows")
	var lines []string
	for _, row := range d.Part(*tables.Element, "rows").Parts {
		text := strings.ReplaceAll(row.Part(*list.Element, "text").Text, "\n", " ")
		lines = append(lines, row.Part(*list.Element, "range").Text+": "+text)
	}
	return strings.Join(lines, "\n")
}

// SetResults puts typed lines in a random table's draft, with the dice that
// suit them if it has none. A result keeps its id while it keeps its range.
func SetResults(tables data.Column, d *homebrew.Draft, text string) {
	group := *tables.Element
	list, _ := group.Column("rows")
	roll, rows := d.Part(group, "dice"), d.Part(group, "rows")
	ids := map[string]string{}
	for _, row := range rows.Parts {
		ids[row.Part(*list.Element, "range").Text] = row.Part(*list.Element, "id").Text
	}
	t := readLines(text)
	if roll.Text != "" {
		t.dice = roll.Text
	}
	read := t.draft(group)
	if rows.Parts = read.Part(group, "rows").Parts; len(rows.Parts) > 0 {
		roll.Text = read.Part(group, "dice").Text
	}
	for _, row := range rows.Parts {
		row.Part(*list.Element, "id").Text = ids[row.Part(*list.Element, "range").Text]
	}
}

// readLines reads a table copied from a page: a result on each line, with or
// without ranges. With them, lines above the first are its title, and a line
// that has none continues the one before, as text wraps in a PDF.
func readLines(text string) *pasted {
	var all []result
	var whole []string
	for i, line := range strings.Split(text, "\n") {
		if line = strings.Trim(strings.TrimSpace(line), "|,; \t"); strings.Trim(line, "-=|:` ") != "" {
			span, rest := cutRange(line)
			all, whole = append(all, result{line: i + 1, span: span, text: rest}), append(whole, line)
		}
	}
	t := &pasted{}
	if !ranged(all, whole) {
		for i, r := range all {
			for _, bullet := range []string{"- ", "* ", "•"} {
				whole[i] = strings.TrimPrefix(whole[i], bullet)
			}
			t.results = append(t.results, result{line: r.line, text: strings.TrimSpace(whole[i])})
		}
		return t
	}
	for _, r := range all {
		switch {
		case r.span != "":
			t.results = append(t.results, r)
		case t.results != nil:
			t.results[len(t.results)-1].text += " " + r.text
		default:
			t.readTitle(r.text)
		}
	}
	return t
}

// ranged tells ranges from results that merely start with a number, such as
// "3 raiders". It wants several that count up from 1, or else one on most lines:
// some marked as ranges, as in "2-6" or "7:", or all of them a die's faces.
func ranged(lines []result, whole []string) bool {
	var spans []table.Range
	marked := false
	for i, r := range lines {
		if r.span != "" {
			span, _ := table.ParseRange(r.span)
			spans = append(spans, span)
			marked = marked || strings.Trim(r.span, "0123456789") != "" || r.span[0] == '0' || whole[i] != r.span+" "+r.text
		}
	}
	if len(spans) > 1 && spans[0].Low == 1 && spans[1].Low == spans[0].High+1 {
		return true
	}
	return 2*len(spans) > len(lines) && (marked || areFaces(spans))
}

// areFaces reports whether single numbers run up or down by one, from 1 or for
// too long to be chance.
func areFaces(spans []table.Range) bool {
	const tooLong = 4
	first, last := spans[0].Low, spans[len(spans)-1].Low
	for i, span := range spans {
		if span.Low != first+i*cmp.Compare(last, first) || i > 0 && first == last {
			return false
		}
	}
	return min(first, last) == 1 || len(spans) >= tooLong
}

// readTitle reads a line such as "Road encounters (2d6)" or "d20 Result".
func (t *pasted) readTitle(line string) {
	if found := dice.Find(line); len(found) > 0 {
		t.dice = line[found[0].Start:found[0].End]
		line = line[:found[0].Start] + line[found[0].End:]
	}
	if t.name == "" {
		t.name = strings.Trim(line, "#()[]:;,-–— \t\"")
	}
}

const dashes = "-–—−‑"

// cutRange splits "01–35 Tribal", "7. Dogs" or "96 - 00: Vault". It leaves
// "2d6 rats" and "10mm rounds" whole.
func cutRange(line string) (span, rest string) {
	digits := func(text string) string { return strings.TrimLeft(text, "0123456789") }
	start := strings.TrimPrefix(strings.TrimLeft(line, "\"'≤<="), "-")
	rest = digits(start)
	if rest == start {
		return "", line
	}
	if open, ok := strings.CutPrefix(rest, "+"); ok {
		rest = open
	} else if dashed := strings.TrimLeft(rest, " "); strings.IndexAny(dashed, dashes) == 0 {
		// In "1 - 3 raiders" the dash could be either; a range is the likelier.
		high := strings.TrimLeft(dashed, dashes+" ")
		if after := digits(high); after != high && endsNumber(after) {
			rest = after
		}
	}
	if !endsNumber(rest) {
		return "", line
	}
	span = strings.TrimLeft(line[:len(line)-len(rest)], `"'`)
	rest = strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(rest, `"`), "."), "):,;|\t ")
	if words := strings.Fields(rest); len(words) > 1 && strings.Trim(words[0], dashes) == "" {
		rest = strings.TrimLeft(rest, dashes)
	}
	return span, strings.TrimSpace(rest)
}

func endsNumber(rest string) bool {
	next := []rune(rest[:min(len(rest), 8)] + "    ")
	if slices.Contains([]rune(".,"), next[0]) && unicode.IsDigit(next[1]) {
		return next[0] == ',' && (!unicode.IsDigit(next[2]) || !unicode.IsDigit(next[3])) // "3,2d6 rats", but not "1,000 caps"
	}
	return unicode.IsSpace(next[0]) || strings.ContainsRune(`.):,;|"`, next[0])
}

// unquote undoes the quoting that a spreadsheet puts round a cell with a
// separator or a quotation mark in it. Other quoted text is somebody's speech.
func unquote(text string) string {
	inner, opened := strings.CutPrefix(text, `"`)
	inner, closed := strings.CutSuffix(inner, `"`)
	if opened && closed && strings.ContainsAny(inner, `,;"`) && !strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
		return strings.ReplaceAll(inner, `""`, `"`)
	}
	return text
}
