package dice

// Span is a stretch of text, in byte offsets.
type Span struct{ Start, End int }

// Find returns the dice expressions inside prose, such as the "1d6+4" of "deals
// 1d6+4/turn". Each one parses. It takes in arithmetic, but no test or label.
func Find(text string) []Span {
	var spans []Span
	previous := ' '
	for s := (scanner{text: text}); s.pos < len(text); s.advance() {
		c := s.peek()
		if (isDigit(c) || c == 'd' || c == '(') && !isWordPart(previous) && previous != '_' && !s.insideNumber() {
			if end := s.longestExpression(); end > s.pos {
				spans = append(spans, Span{s.pos, end})
				s.pos = end
				c = s.peek()
			}
		}
		previous = c
	}
	return spans
}

// insideNumber spots the 5 of "1.5d6".
func (s *scanner) insideNumber() bool {
	return s.pos >= 2 && s.text[s.pos-1] == '.' && isDigit(rune(s.text[s.pos-2])) && isDigit(s.peek())
}

// longestExpression returns where the expression that starts here ends, or 0.
func (s *scanner) longestExpression() (end int) {
	ahead := *s
	depth, hasDice, wrapped := 0, false, s.peek() == '('
	for ahead.pos-s.pos < MaxLength {
		for ahead.take('(') {
			depth++
		}
		isDice, ok := ahead.proseValue()
		if !ok {
			break
		}
		hasDice = hasDice || isDice
		for depth > 0 && ahead.take(')') {
			depth--
		}
		// Brackets around the whole of it belong to the sentence.
		if depth == 0 && hasDice && !wrapped {
			if _, err := parse(s.text[s.pos:ahead.pos]); err != nil {
				break
			}
			end = ahead.pos
		}
		wrapped = wrapped && depth > 0
		if !ahead.proseOperator(hasDice) {
			break
		}
	}
	return end
}

// proseValue takes dice or a number that is a whole word.
func (s *scanner) proseValue() (isDice, ok bool) {
	if isDice = s.atDice(); isDice {
		s.digits()
		s.advance()
		if _, sided := s.digits(); !sided && !s.take('%') {
			s.take('f')
		}
		// A lone ! ends a sentence more often than it explodes.
		for ahead := *s; ; *s = ahead {
			if m := ahead.modifier(); !m.complete || m.kind == modExplode && !m.hasValue && !ahead.atModifiers() {
				break
			}
		}
	} else if n, isNumber := s.digits(); isNumber {
		s.thousands(n)
	} else {
		return false, false
	}
	ahead := *s
	isDecimal := ahead.take('.') && isDigit(ahead.peek())
	return isDice, !isDecimal && (!isWordPart(s.peek()) || s.atTimes())
}

// proseOperator takes an operator, but not a dash or slash that is punctuation.
func (s *scanner) proseOperator(afterDice bool) bool {
	spaced := s.take(' ')
	start, c := s.pos, s.peek()
	s.advance()
	sign := s.text[start:s.pos]
	if s.take(' ') != spaced {
		return false
	}
	switch c {
	case '+', 'x':
		return true
	case '*':
		return sign != "·"
	case '-':
		return sign == "−" || afterDice && sign == "-" || afterDice && !spaced && sign == "–" && !s.atDice()
	case '/':
		return sign == "÷" || afterDice && !spaced && !s.atDice()
	}
	return false
}
