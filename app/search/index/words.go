package index

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// nextWord finds the first word at or after from. Apostrophes do not end a
// word, and each ideograph is one. At the end of text, start is len(text).
func nextWord(text string, from int) (start, end int) {
	start = -1
	for i, c := range text[from:] {
		at := from + i
		switch {
		case isIdeograph(c):
			if start >= 0 {
				return start, end
			}
			return at, at + utf8.RuneLen(c)
		case isWordPart(c):
			if start < 0 {
				start = at
			}
			end = at + utf8.RuneLen(c)
		case start >= 0 && c != '\'' && c != '’':
			return start, end
		}
	}
	if start < 0 {
		return len(text), len(text)
	}
	return start, end
}

func isIdeograph(c rune) bool { return 0x3040 <= c && c <= 0x9fff }

func isWordPart(c rune) bool {
	if c < utf8.RuneSelf {
		return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9'
	}
	return unicode.IsLetter(c) || unicode.IsDigit(c) || unicode.IsMark(c)
}

// unaccented gives the plain letter for each character from à to ſ, or ? for none.
const unaccented = "aaaaaa?ceeeeiiiidnooooo?ouuuuy?y" +
	"aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii??jjkkkllllllllll" +
	"nnnnnnnnnoooooo??rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs"

// fold drops a word's case, accents and apostrophes.
func fold(word string) string {
	plain := true
	for i := 0; i < len(word) && plain; i++ {
		plain = word[i] < utf8.RuneSelf && word[i] != '\''
	}
	if word = strings.ToLower(word); plain {
		return word
	}
	var folded strings.Builder
	for _, c := range word {
		switch {
		case c == '\'' || c == '’' || 0x300 <= c && c <= 0x36f:
		case c == 'ß':
			folded.WriteString("ss")
		case c == 'æ':
			folded.WriteString("ae")
		case c == 'œ':
			folded.WriteString("oe")
		case 'à' <= c && c <= 'ſ' && unaccented[c-'à'] != '?':
			folded.WriteByte(unaccented[c-'à'])
		default:
			folded.WriteRune(c)
		}
	}
	return folded.String()
}

// appendWords appends the folded words of text.
func appendWords(words []string, text string) []string {
	for start, end := nextWord(text, 0); start < end; start, end = nextWord(text, end) {
		if word := fold(text[start:end]); word != "" {
			words = append(words, word)
		}
	}
	return words
}

// isFiller reports whether a word says nothing about what is wanted.
func isFiller(word string) bool {
	switch word {
	case "a", "an", "and", "are", "as", "at", "be", "by", "can", "do", "does", "for", "from", "get", "how", "i", "if", "in", "is", "it",
		"much", "my", "of", "on", "or", "rule", "rules", "that", "the", "to", "what", "when", "where", "which", "who", "with", "work", "you", "your":
		return true
	}
	return false
}

// meaningful drops filler, unless there is nothing else.
func meaningful(words []string) []string {
	kept := words[:0]
	for _, word := range words {
		if !isFiller(word) {
			kept = append(kept, word)
		}
	}
	if len(kept) == 0 {
		return words
	}
	return kept
}

// stem gives the forms of an English word one spelling: knives and knife,
// stabbed and stabs, armour and armor. It need not be a word itself.
func stem(word string) string {
	const shortest = 3
	cut := func(suffix, replacement string) bool {
		rest, found := strings.CutSuffix(word, suffix)
		if found = found && len(rest)+len(replacement) >= shortest; found {
			word = rest + replacement
		}
		return found
	}
	_ = cut("ies", "y") || cut("ss", "ss") || cut("us", "us") || cut("s", "")
	if cut("ied", "y") || cut("ing", "") || cut("eed", "eed") || cut("ed", "") {
		if last := len(word) - 1; last >= shortest && word[last] == word[last-1] && strings.IndexByte("bdgmnpt", word[last]) >= 0 {
			word = word[:last]
		}
	}
	cut("e", "")
	_ = cut("v", "f") || len(word) > len("hour") && cut("our", "or")
	return word
}

// withinEdits reports whether a becomes b by that many insertions, deletions,
// changes or swaps of neighbours.
func withinEdits(a, b string, edits int) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 {
		return len(a)+len(b) <= edits
	}
	if edits--; edits < 0 || len(a) > len(b)+edits+1 || len(b) > len(a)+edits+1 {
		return false
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return withinEdits(a[1:], b[1:], edits) || withinEdits(a[1:], b, edits) || withinEdits(a, b[1:], edits) ||
		swapped && withinEdits(a[2:], b[2:], edits)
}
