package dice

import (
	"strconv"
	"strings"
)

// pool reads dice from their d onwards.
func (p *parser) pool(start, count int) *node {
	p.advance()
	// One allocation holds both.
	term := new(struct {
		node
		dice pool
	})
	dice := &term.dice
	term.op, term.pool, dice.count, dice.sides = opDice, dice, count, 6
	sidesAt := p.pos
	if sides, ok := p.digits(); ok {
		dice.sides = sides
	} else if p.take('%') {
		dice.sides = 100
	} else if p.take('f') {
		dice.sides, dice.fate = 3, true
	} else if p.peek() == '(' {
		p.failHere("The number of sides must be a plain whole number, as in 2d6.")
	}
	if dice.sides < 1 || dice.sides > MaxSides {
		p.fail(sidesAt, p.pos, "A die has at least 1 side, and the limit is "+grouped(MaxSides)+".")
	}
	p.modifiers(dice, start)
	if p.err != nil {
		return nil
	}
	dice.text = p.text[start:p.pos]
	return p.checkedPool(&term.node, start)
}

// checkedPool refuses dice that would never stop, or are too many.
func (p *parser) checkedPool(n *node, start int) *node {
	dice, rolls := n.pool, 1.0
	if dice.modifiers != nil {
		dice.runs = dice.findRuns()
		if len(dice.runs) == 0 {
			p.fail(start, p.pos, "Every face would be rerolled, so this would never end. Leave a face out, or reroll once with ro.")
			return nil
		}
		if stops, _ := dice.weigh(); stops == 0 {
			p.fail(start, p.pos, "Every face would explode, so this would never end. Leave a face out, as in 2d6!>=5, or test a total with (2d6!)<=7.")
			return nil
		}
		rolls = dice.rollsPerDie()
	}
	if p.dice += float64(dice.count) * rolls; p.dice > MaxDice {
		p.fail(start, p.pos, "That is too many dice. The limit is "+grouped(MaxDice)+" in one roll, counting likely rerolls and explosions.")
		return nil
	}
	if dice.modifiers == nil {
		n.bounds = interval{whole(dice.count * dice.lowestFace()), whole(dice.count * dice.highestFace())}
		n.size = magnitude{float64(max(1, dice.count*dice.sides)), 1}
		return n
	}
	dice.rollLimit = (2*dice.count + 200) * int(min(rolls, MaxDice)+1)
	for _, r := range dice.runs {
		if !r.explodes {
			dice.restingFace = r.low
		}
	}
	most := dice.count
	if dice.explode.isSet() {
		most += dice.rollLimit
	}
	n.bounds = dice.interval()
	if dice.count == 0 {
		n.bounds = interval{whole(0), whole(0)}
	}
	n.size = magnitude{float64(max(1, most*max(dice.sides, abs(dice.bounded(1))))), 1}
	return n
}

type modifierKind uint8

const (
	modNone modifierKind = iota
	modKeepHighest
	modKeepLowest
	modDropHighest
	modDropLowest
	modRerollOnce
	modReroll
	modSuccess
	modMin
	modMax
	modExplode
)

// modifierNames puts a name before any shorter one that it starts with.
var modifierNames = [...]struct {
	name string
	kind modifierKind
}{
	{"kh", modKeepHighest}, {"kl", modKeepLowest}, {"dh", modDropHighest}, {"dl", modDropLowest},
	{"ro", modRerollOnce}, {"r", modReroll}, {"cs", modSuccess}, {"min", modMin}, {"max", modMax},
}

type modifier struct {
	kind modifierKind
	condition
	hasValue, complete bool
}

func (s *scanner) modifierKind() modifierKind {
	c := s.peek()
	if c == '!' {
		s.advance()
		return modExplode
	}
	for i := range modifierNames {
		if m := &modifierNames[i]; c == rune(m.name[0]) && s.takeWord(m.name) {
			return m.kind
		}
	}
	return modNone
}

func (s *scanner) modifier() modifier {
	m := modifier{kind: s.modifierKind(), condition: condition{op: opEqual}}
	switch m.kind {
	case modNone:
	case modKeepHighest, modKeepLowest, modDropHighest, modDropLowest:
		if m.value, m.hasValue = s.digits(); !m.hasValue {
			m.value = 1
		}
		m.complete = true
	case modMin, modMax:
		m.value, m.complete = s.signedDigits()
	default:
		var compared bool
		if m.op, compared = s.comparison(); compared {
			s.skipSpace()
		}
		// The minus of 1d6!-1 subtracts.
		if compared || m.kind != modExplode || isDigit(s.peek()) {
			m.value, m.hasValue = s.signedDigits()
		}
		m.complete = m.hasValue || m.kind == modExplode && !compared
	}
	return m
}

// atModifiers reports whether the next word is wholly modifiers.
func (s *scanner) atModifiers() bool {
	ahead := *s
	for ahead.modifier().complete {
		if !isWordPart(ahead.peek()) || ahead.atTimes() {
			return true
		}
	}
	return false
}

func (p *parser) modifiers(dice *pool, poolStart int) {
	var seen [modExplode + 1]bool
	for p.pos < len(p.text) {
		if ahead := p.scanner; isSpace(p.peek()) {
			if ahead.skipSpace(); !ahead.atModifiers() {
				return
			}
			p.scanner = ahead
		}
		start := p.pos
		m := p.modifier()
		switch {
		case m.kind == modNone:
			p.unknownModifier()
			return
		case !m.complete && isLetter(p.peek()) && m.kind != modExplode:
			p.pos = start
			p.unknownModifier()
			return
		case !m.complete:
			p.fail(start, p.pos, quoted(p.text[start:p.pos])+" needs a plain number, as in r1, ro<=2, !>=5, cs>=5 or min2.")
		case strings.HasPrefix(p.text[start:], "!=") && m.value > dice.highestFace():
			p.fail(start, p.pos, "This would explode on a face that the die lacks. There is no test for “not equal”; 1-(2d6=7) does the same.")
		case abs(m.value) > MaxSides:
			p.fail(start, p.pos, "This number is too large. The limit in a modifier is "+grouped(MaxSides)+".")
		case m.kind <= modDropLowest && m.value > MaxDice:
			p.fail(start, p.pos, "That is too many dice to keep or drop. The limit is "+grouped(MaxDice)+".")
		case seen[m.kind] && m.kind != modReroll && m.kind != modRerollOnce:
			p.failWithFix(start, p.pos, "These dice already have this modifier. Write it once.", "")
		default:
			seen[m.kind] = true
			dice.add(m)
			if dice.raise != nil && dice.lower != nil && *dice.raise > *dice.lower {
				p.fail(start, p.pos, "A die's min cannot be above its max. Write the lower number with min, as in 2d6min2max5.")
			}
			if m.kind == modExplode && m.value > dice.highestFace() {
				p.suggestTotalTest(poolStart, start+len("!"))
			}
		}
	}
}

// unknownModifier refuses letters that touch dice, unless they multiply.
func (p *parser) unknownModifier() {
	if !isLetter(p.peek()) || p.atTimes() {
		return
	}
	word := p.token()
	replacement := " " + word
	if _, err := strconv.Atoi(word[1:]); err == nil && p.peek() == 'k' {
		replacement = "kh" + word[1:]
	} else if err == nil && p.peek() == 'd' {
		replacement = "dl" + word[1:]
	}
	p.failWithFix(p.pos, p.tokenEnd(), quoted(word)+" is not a modifier. Use kh, kl, dh, dl, !, r, ro, min, max or cs, or put a space before a label.", replacement)
}

func (p *pool) add(m modifier) {
	if p.modifiers == nil {
		p.modifiers = new(modifiers)
	}
	switch m.kind {
	case modReroll:
		p.reroll = append(p.reroll, m.condition)
	case modRerollOnce:
		p.rerollOnce = append(p.rerollOnce, m.condition)
	case modSuccess:
		p.success = m.condition
	case modMin:
		p.raise = new(m.value)
	case modMax:
		p.lower = new(m.value)
	case modExplode:
		if !m.hasValue {
			m.value = p.highestFace()
		}
		p.explode = m.condition
	default:
		if p.keeps == nil {
			p.keeps = p.keepRoom[:0]
		}
		p.keeps = append(p.keeps, keep{
			drop:    m.kind == modDropHighest || m.kind == modDropLowest,
			highest: m.kind == modKeepHighest || m.kind == modDropHighest,
			count:   m.value,
		})
	}
}
