package dice

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// scanner reads notation a character at a time. It is a small value, so a
// copy can look ahead.
type scanner struct {
	text string
	pos  int
}

const endOfText = -1

// peek returns the next character in lower case, with typeset signs as ASCII.
func (s *scanner) peek() rune {
	if s.pos >= len(s.text) {
		return endOfText
	}
	c := rune(s.text[s.pos])
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	if c < utf8.RuneSelf {
		return c
	}
	return s.peekWide()
}

func (s *scanner) peekWide() rune {
	c, _ := utf8.DecodeRuneInString(s.text[s.pos:])
	switch c {
	case '−', '–', '—', '‐', '‑', '－':
		return '-'
	case '×', '·', '✕', '✖', '＊':
		return '*'
	case '÷', '／':
		return '/'
	case '＋':
		return '+'
	case '\u200b', '\ufeff': // Invisible, and often pasted.
		return ' '
	}
	if unicode.IsSpace(c) {
		return ' '
	}
	return c
}

func (s *scanner) advance() {
	if s.pos < len(s.text) && s.text[s.pos] < utf8.RuneSelf {
		s.pos++
		return
	}
	_, size := utf8.DecodeRuneInString(s.text[s.pos:])
	s.pos += size
}

func (s *scanner) take(c rune) bool {
	if s.peek() != c {
		return false
	}
	s.advance()
	return true
}

// takeWord takes lower-case ASCII letters in either case.
func (s *scanner) takeWord(word string) bool {
	if len(s.text)-s.pos < len(word) {
		return false
	}
	for i := range len(word) {
		if s.text[s.pos+i]|0x20 != word[i] {
			return false
		}
	}
	s.pos += len(word)
	return true
}

// skipSpace returns the next character after any spaces.
func (s *scanner) skipSpace() rune {
	for {
		if c := s.peek(); !isSpace(c) {
			return c
		}
		s.advance()
	}
}

func isSpace(c rune) bool { return c == ' ' || '\t' <= c && c <= '\r' }
func isDigit(c rune) bool { return '0' <= c && c <= '9' }

// isLetter counts any script, and pictures, since labels may hold them.
func isLetter(c rune) bool {
	return 'a' <= c && c <= 'z' || c >= utf8.RuneSelf && !unicode.In(c, unicode.P, unicode.N, unicode.Sm)
}

func isWordPart(c rune) bool { return isDigit(c) || isLetter(c) }

// tokenEnd finds the end of the next word, or else of the next character.
func (s *scanner) tokenEnd() int {
	ahead := *s
	for isWordPart(ahead.peek()) {
		ahead.advance()
	}
	if ahead.pos == s.pos {
		ahead.advance()
	}
	return ahead.pos
}

func (s *scanner) token() string { return s.text[s.pos:s.tokenEnd()] }

// digits reads a whole number. One that is too large stays just past MaxValue.
func (s *scanner) digits() (n int, ok bool) {
	start := s.pos
	for s.pos < len(s.text) && s.text[s.pos]-'0' <= 9 {
		n = min(n*10+int(s.text[s.pos]-'0'), MaxValue+1)
		s.pos++
	}
	return n, s.pos > start
}

// thousands reads on through groups such as the ",000" of 1,000.
func (s *scanner) thousands(n int) int {
	for {
		ahead := *s
		if !ahead.take(',') {
			return n
		}
		group, _ := ahead.digits()
		if ahead.pos != s.pos+len(",000") {
			return n
		}
		n, *s = min(n*1000+group, MaxValue+1), ahead
	}
}

func (s *scanner) signedDigits() (n int, ok bool) {
	ahead := *s
	negative := ahead.take('-')
	if n, ok = ahead.digits(); ok {
		*s = ahead
	}
	if negative {
		n = -n
	}
	return n, ok
}

func (s *scanner) comparison() (operator, bool) {
	strict, loose := opLess, opAtMost
	switch s.peek() {
	case '<':
	case '>':
		strict, loose = opGreater, opAtLeast
	case '=':
		strict, loose = opEqual, opEqual
	case '≤':
		strict = opAtMost
	case '≥':
		strict, loose = opAtLeast, opAtLeast
	default:
		return opEqual, false
	}
	s.advance()
	if s.take('=') {
		return loose, true
	}
	return strict, true
}

var functions = [...]struct {
	name string
	op   operator
}{{"floor", opFloor}, {"ceil", opCeil}, {"min", opMin}, {"max", opMax}}

// function takes a function's name and its opening bracket.
func (s *scanner) function() (operator, bool) {
	for _, f := range functions {
		if ahead := *s; ahead.takeWord(f.name) && ahead.skipSpace() == '(' {
			s.pos = ahead.pos + 1
			return f.op, true
		}
	}
	return 0, false
}

// atDice reports whether the next word is dice beyond doubt: 2d6, d20, 2D or
// d%, but not a lone d, nor the start of "dog" or "3days".
func (s *scanner) atDice() bool {
	ahead := *s
	_, counted := ahead.digits()
	if !ahead.take('d') {
		return false
	}
	if c := ahead.peek(); isDigit(c) || c == '%' {
		return true
	}
	return (ahead.take('f') || counted) && (!isLetter(ahead.peek()) || ahead.atModifiers())
}

// atTimes reports whether an x multiplies, rather than starts a word such as "xp".
func (s *scanner) atTimes() bool {
	ahead := *s
	if !ahead.take('x') {
		return false
	}
	ahead.take('-')
	if !isLetter(ahead.peek()) || ahead.atDice() {
		return true
	}
	_, isFunction := ahead.function()
	return isFunction
}

// decimalAsFraction rewrites 1.5 as (3/2).
func decimalAsFraction(decimal string) string {
	units, places, _ := strings.Cut(decimal, ".")
	num, _ := strconv.Atoi(units + places)
	den, _ := strconv.Atoi("1" + strings.Repeat("0", len(places)))
	f := reduced(num, den)
	return "(" + strconv.Itoa(f.num) + "/" + strconv.Itoa(f.den) + ")"
}
