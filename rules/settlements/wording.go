package settlements

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"wasteland/rules/data"
	"wasteland/rules/random"
)

// personTags are the placeholders of the notable people, in order.
var personTags = [MaxPeople]string{"{leader}", "{trader}", "{third}", "{fourth}", "{fifth}", "{sixth}"}

// maxExpansions stops word lists that call each other for ever.
const maxExpansions = 40

// fill makes a phrase's choices: one of each [a|b], and a word for each {list}.
// It leaves the placeholders that Say fills.
func (d *Data) fill(text string, source random.Source) string {
	for from, count := 0, 0; count < maxExpansions && len(text) <= MaxText; count++ {
		open := strings.IndexAny(text[from:], "[{")
		if open < 0 {
			break
		}
		open += from
		length := strings.IndexByte(text[open:], text[open]+2) // ']' and '}' each come two after their opener
		if length < 0 {
			break
		}
		inside := text[open+1 : open+length]
		var choices []string
		if text[open] == '[' {
			choices = strings.Split(inside, "|")
		} else if list := data.Find(d.Words, inside); list != nil {
			choices = list.Words
		}
		if len(choices) == 0 {
			from = open + length
			continue
		}
		text, from = text[:open]+choices[source.Roll(len(choices))-1]+text[open+length+1:], open
	}
	return text
}

// Say turns one of the town's texts into what a reader sees.
func (t *Town) Say(text string) string {
	var said strings.Builder
	for {
		open := strings.IndexByte(text, '{')
		end := open + strings.IndexByte(text[open+1:], '}') + 2
		if open < 0 || end <= open+1 {
			return said.String() + text
		}
		said.WriteString(text[:open])
		if meaning, known := t.meaning(text[open:end]); known {
			said.WriteString(meaning)
			text = text[end:]
		} else {
			said.WriteByte('{')
			text = text[open+1:]
		}
	}
}

func (t *Town) meaning(tag string) (string, bool) {
	switch tag {
	case "{town}":
		return t.Name.Name, true
	case "{hall}":
		return t.Hall.Name, true
	case "{combatants}":
		return strconv.Itoa(t.Combatants.Value), true
	}
	person := slices.Index(personTags[:], tag)
	if person >= len(t.People) {
		return "someone", true
	} else if person >= 0 {
		return t.People[person].Name.Name, true
	}
	return "", false
}

// unsay puts the placeholders back into text that the GM has written for the
// part with this id, so that it too follows a renaming.
func (t *Town) unsay(text, id string) string {
	if id == "hall" || id == "map" {
		return text
	}
	tags := append([]string{"{town}", "{hall}"}, personTags[:len(t.People)]...)
	slices.SortStableFunc(tags, func(a, b string) int { return len(t.Say(b)) - len(t.Say(a)) })
	var out strings.Builder
	for inWord := false; text != ""; {
		first, size := utf8.DecodeRuneInString(text)
		piece := text[:size]
		for _, tag := range tags {
			name, _ := t.meaning(tag)
			rest, found := strings.CutPrefix(text, name)
			if after, _ := utf8.DecodeRuneInString(rest); found && name != "" && !inWord && !unicode.IsLetter(after) {
				piece, size = tag, len(name)
				break
			}
		}
		out.WriteString(piece)
		text, inWord = text[size:], unicode.IsLetter(first)
	}
	return out.String()
}

// ReadAloud is the paragraph for the party's arrival.
func (t *Town) ReadAloud() string {
	var lines []string
	for _, line := range t.Arrival {
		if line.Name != "" {
			lines = append(lines, t.Say(line.Name))
		}
	}
	return strings.Join(lines, " ")
}

// Summary sums the town up in a line.
func (t *Town) Summary() string {
	return t.Background.Name + " · " + t.Site.Name + " · population " + strconv.Itoa(t.Population())
}
