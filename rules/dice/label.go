package dice

import (
	"strings"
	"unicode"
)

// bracketLabels reads any [labels] after a value.
func (p *parser) bracketLabels(value *node) {
	for p.skipSpace() == '[' {
		label, _, closed := strings.Cut(p.text[p.pos+1:], "]")
		if !closed {
			p.failWithFix(p.pos, len(p.text), "This label is never closed. End it with ].", p.text[p.pos:]+"]")
			return
		}
		p.pos += len(label) + len("[]")
		value.label = joinLabels(value.label, label)
		p.label = joinLabels(p.label, label)
	}
}

func joinLabels(first, second string) string {
	second = strings.TrimSpace(second)
	if first == "" || second == "" {
		return first + second
	}
	return first + ", " + second
}

// closingLabel reads whatever follows the expression.
func (p *parser) closingLabel() {
	if p.pos == len(p.text) {
		return
	}
	if !p.take('#') {
		start := p.pos
		p.checkBareLabel()
		p.pos = start
	}
	p.label = joinLabels(p.label, p.text[p.pos:])
}

// checkBareLabel refuses a label that may have been meant as notation, since
// ignoring that would give a wrong roll in silence.
func (p *parser) checkBareLabel() {
	start, first := p.pos, p.peek()
	switch {
	case first == ')':
		p.failWithFix(start, start+1, "This bracket was never opened. Remove it, or add a ( before it.", "")
	case p.atModifiers():
		p.misplacedModifier()
	case start == p.valueEnd && isLetter(first):
		p.failWithFix(start, p.tokenEnd(), "Put a space before a label, or an operator between two values.", " "+p.token())
	case p.atDice():
		p.missingOperator(start)
	case p.splitModifier() != "":
		p.failWithFix(p.valueEnd, len(p.text), "A modifier is written without spaces, as in 2d6min2. To use this as a label, put it after a #.", p.splitModifier())
	case first == '(' && start == p.valueEnd:
		p.failWithFix(start, start+1, "An operator should come before this bracket, as in 2*(1d6+1).", "*(")
	case start == p.valueEnd || !isWordPart(first) && !strings.ContainsRune(`("'“‘`, first):
		p.failHere(quoted(p.token()) + " is not dice notation. Use + - * / or a test such as <=7, or start a label with #.")
	}
	hasLetter := false
	for previous := ' '; p.peek() != endOfText && p.peek() != '#'; p.advance() {
		c := p.peek()
		if end := strings.IndexByte(p.text[p.pos:], ']'); c == '[' && end > 0 {
			p.pos += end
			continue
		}
		if !isWordPart(previous) && p.atModifiers() && (c != '!' || isSpace(previous)) {
			p.misplacedModifier()
		} else if p.atNotation(previous) {
			p.notationInLabel(start)
		}
		hasLetter = hasLetter || isLetter(c)
		previous = c
	}
	if !hasLetter {
		p.missingOperator(start)
	}
}

// splitModifier closes up a label that starts "min 2" or "r 1". It is empty for any other.
func (s *scanner) splitModifier() string {
	ahead := *s
	if ahead.modifierKind() == modNone {
		return ""
	}
	name := s.text[s.pos:ahead.pos]
	ahead.skipSpace()
	rest := s.text[ahead.pos:]
	if _, isNumber := ahead.digits(); !isNumber || isWordPart(ahead.peek()) {
		return ""
	}
	return name + rest
}

// atNotation reports whether dice or an operator come next in a bare label.
func (s *scanner) atNotation(previous rune) bool {
	ahead := *s
	ahead.advance()
	switch c := s.peek(); c {
	case '+', '*', '<', '>', '=', '≤', '≥', '≠':
		return true
	case '-', '/':
		// The hyphen of "rad-dog" joins words.
		return !isWordPart(previous) || !isLetter(ahead.peek()) || ahead.atDice()
	case 'x':
		next := ahead.skipSpace()
		return !isLetter(previous) && (isDigit(next) || next == '(')
	}
	if isWordPart(previous) {
		return false
	}
	ahead = *s
	_, isFunction := ahead.function()
	return isFunction || s.atDice()
}

func (p *parser) notationInLabel(labelStart int) {
	if p.err != nil {
		return
	}
	label, rest := strings.TrimSpace(p.text[labelStart:p.pos]), p.text[p.pos:]
	fix := p.text[:labelStart] + "[" + label + "] " + rest
	if label == "" || p.atDice() {
		fix = p.text[:labelStart] + "# " + p.text[labelStart:]
	}
	p.failHere("A bare label cannot hold dice or an operator. Put it in square brackets, as in 1d6 [fire] + 2, or after a #.")
	p.err.Fix = fix
}

func (p *parser) misplacedModifier() {
	p.failHere("A modifier goes straight after its dice, as in 2d6r1+1. To use this as a label, put it after a #.")
}

func (p *parser) missingOperator(at int) {
	if p.err != nil {
		return
	}
	p.pos = at
	before, joint := strings.TrimRightFunc(p.text[:at], unicode.IsSpace), "+"
	splitsDice := p.peek() == 'd' && !strings.ContainsAny(before[strings.LastIndexAny(before, "+-*/(")+1:], "dD)")
	if splitsDice || strings.TrimRight(before, "dDhHlL") != before && isDigit(p.peek()) {
		joint = ""
	}
	p.failHere("An operator such as + should come before this. Dice are written without spaces, as in 2d6.")
	p.err.Fix = before + joint + p.text[at:]
}
