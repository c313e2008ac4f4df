package dice

import (
	"strings"
	"unicode/utf8"
)

// Parse reads an expression. Any error is an *Error.
func Parse(text string) (Expr, error) {
	expr, err := parse(text)
	if err == nil {
		return expr, nil
	}
	if _, stillWrong := parse(err.Fix); stillWrong != nil {
		err.Fix = ""
	}
	return Expr{}, err
}

type parser struct {
	scanner
	err   *Error
	depth int
	// inArguments is set where a comma separates values, not thousands.
	inArguments bool
	dice        float64
	label       string
	// valueEnd is where the last value ended, before any label.
	valueEnd   int
	suggestion *Suggestion
}

func parse(text string) (Expr, *Error) {
	p := parser{scanner: scanner{text: text}}
	if len(text) > MaxLength && (len(text) > utf8.UTFMax*MaxLength || utf8.RuneCountInString(text) > MaxLength) {
		for range MaxLength {
			p.advance()
		}
		p.fail(p.pos, len(text), "This is too long. The limit is "+grouped(MaxLength)+" characters.")
		return Expr{}, p.err
	}
	p.skipSpace()
	start := p.pos
	root := p.test()
	p.closingLabel()
	if p.err != nil {
		return Expr{}, p.err
	}
	t := &tree{
		text: strings.TrimSpace(text), notation: text[start:p.valueEnd],
		label: p.label, suggestion: p.suggestion, root: root,
	}
	t.plain, t.isPlain = root.asPlain()
	return Expr{t}, nil
}

func (p *parser) test() *node {
	total := p.sum()
	totalEnd, at := p.valueEnd, p.pos
	op, ok := p.comparison()
	if !ok {
		return total
	}
	if c := p.peek(); op == opEqual && (c == '<' || c == '>') {
		p.failWithFix(at, p.pos+1, "The = goes second, as in <= or >=.", string(c)+"=")
	}
	test := p.join(op, total, p.sum(), at)
	if second := p.scanner; p.err == nil {
		if _, again := second.comparison(); again {
			p.fail(p.pos, second.pos, "A total takes one test. Put the first in brackets to use its result, as in (2d6<=7)=1.")
		}
		p.suggestCounting(test, totalEnd)
	}
	return test
}

func (p *parser) sum() *node {
	left := p.product()
	for {
		op, at := opAdd, p.pos
		if p.take('-') {
			op = opSubtract
		} else if !p.take('+') {
			return left
		}
		left = p.join(op, left, p.product(), at)
	}
}

func (p *parser) product() *node {
	left := p.signed()
	for {
		op := opMultiply
		switch c := p.skipSpace(); {
		case c == '/':
			op = opDivide
		case c == '*', c == 'x' && p.atTimes():
		default:
			return left
		}
		at := p.pos
		p.advance()
		left = p.join(op, left, p.signed(), at)
	}
}

func (p *parser) signed() *node {
	c := p.skipSpace()
	if p.depth > MaxDepth {
		p.failHere("This is nested too deeply. The limit is " + grouped(MaxDepth) + " levels.")
		return nil
	}
	if c != '-' && c != '+' {
		value := p.value()
		p.valueEnd = p.pos
		p.bracketLabels(value)
		return value
	}
	at := p.pos
	p.advance()
	p.depth++
	value := p.signed()
	p.depth--
	if c == '+' {
		return value
	}
	return p.join(opNegate, value, nil, at)
}

func (p *parser) value() *node {
	start := p.pos
	count, counted := p.digits()
	if counted && !p.inArguments {
		count = p.thousands(count)
	}
	switch c := p.peek(); {
	case c == 'd' && counted:
		return p.pool(start, count)
	case c == 'd' && (p.atDice() || len(p.token()) == 1):
		return p.pool(start, 1)
	case c == '.' && p.pos+1 < len(p.text) && isDigit(rune(p.text[p.pos+1])):
		p.advance()
		p.digits()
		p.failWithFix(start, p.pos, "Numbers are whole. Division is exact, so write 1.5 as 3/2.", decimalAsFraction(p.text[start:p.pos]))
	case counted && count > MaxValue:
		p.fail(start, p.pos, tooLarge())
	case counted:
		return &node{number: count, bounds: interval{whole(count), whole(count)}, size: magnitude{float64(max(count, 1)), 1}}
	case p.take('('):
		return p.call(opBrackets, start)
	case c == endOfText:
		p.failHere("A number or dice should come here, such as 3 or 2d6.")
	default:
		if op, ok := p.function(); ok {
			return p.call(op, start)
		}
		p.failHere(quoted(p.token()) + " cannot start a value. Write a number, dice such as 2d6, brackets, or floor(), ceil(), min() or max().")
	}
	return nil
}

// call reads what follows an opening bracket.
func (p *parser) call(op operator, start int) *node {
	opened, outer := p.pos, p.inArguments
	p.depth++
	p.inArguments = outer || op != opBrackets
	value := p.test()
	if op != opMin && op != opMax {
		value = p.join(op, value, nil, start)
	} else if p.peek() != ',' {
		p.failHere("min and max need two values with a comma between, as in max(1d6,3).")
	} else {
		for p.take(',') {
			value = p.join(op, value, p.test(), start)
		}
	}
	p.depth--
	p.inArguments = outer
	switch {
	case p.take(')'):
		if p.atDice() {
			p.fail(start, p.pos, "The number of dice must be a plain whole number, as in 2d6. To subtract dice, write -2d6.")
		}
	case p.peek() == endOfText && p.err == nil:
		p.fail(start, opened, "This bracket is never closed. Add a ) after what it holds.")
		p.err.Fix = strings.TrimSpace(p.text) + strings.Repeat(")", p.depth+1)
	default:
		p.failHere("An operator or ) should come here. Inside brackets, a label is written [like this].")
	}
	return value
}

// join makes an operator's node, and refuses one that could overflow or divide by zero.
func (p *parser) join(op operator, left, right *node, at int) *node {
	if p.err != nil {
		return nil
	}
	n := &node{op: op, left: left, right: right}
	if right == nil {
		right = left
	}
	if op == opDivide && right.bounds.low.num <= 0 && right.bounds.high.num >= 0 {
		p.fail(at, p.valueEnd, "This could divide by zero. Keep the divisor on one side of zero, as in 1d6/2 or 1d6/max(1,1d4-1).")
		return nil
	}
	if n.size = op.magnitude(left.size, right.size); max(n.size.num, n.size.den) > MaxValue {
		p.fail(at, p.valueEnd, tooLarge())
		return nil
	}
	n.bounds = op.interval(left.bounds, right.bounds)
	rounds := op == opFloor || op == opCeil || op.isTest()
	n.fractional = !rounds && (op == opDivide || left.fractional || right.fractional)
	return n
}

func tooLarge() string {
	return "The numbers here could grow too large. The limit is " + grouped(MaxValue) + "."
}
