package dice

import (
	"strconv"
	"unicode/utf8"
)

// Error is a fault in an expression, and its place.
type Error struct {
	Input string
	// Start and End are byte offsets in Input. They are equal where something is missing.
	Start, End int
	// Message is one or two sentences: what is wrong, and what would work.
	Message string
	// Fix, if not empty, is the whole input put right. It is known to parse.
	Fix string
}

// Column counts characters from 1.
func (e *Error) Column() int { return utf8.RuneCountInString(e.Input[:e.Start]) + 1 }

func (e *Error) Error() string { return "column " + strconv.Itoa(e.Column()) + ": " + e.Message }

// fail notes the first fault and skips to the end, so that parsing unwinds.
func (p *parser) fail(start, end int, message string) {
	if p.err == nil {
		p.err = &Error{Input: p.text, Start: start, End: end, Message: message}
	}
	p.pos = len(p.text)
}

// failWithFix is fail for a fault that a replacement for that stretch would cure.
func (p *parser) failWithFix(start, end int, message, replacement string) {
	if p.err == nil {
		p.fail(start, end, message)
		p.err.Fix = p.text[:start] + replacement + p.text[end:]
	}
}

// failHere blames the next word or character.
func (p *parser) failHere(message string) { p.fail(p.pos, p.tokenEnd(), message) }

// grouped writes a limit with thousands separators.
func grouped(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func quoted(text string) string { return "“" + text + "”" }
