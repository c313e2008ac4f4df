package dice

import (
	"slices"

	"wasteland/rules/random"
)

// Result is one roll of an expression.
type Result struct {
	Expr  Expr
	Total int
	// Terms holds each group of dice, in the order written.
	Terms []Term
}

// Term is one group of like dice within a Result.
type Term struct {
	// Notation is the group as it was written, such as "4d6kh3".
	Notation string
	Sides    int
	// Fate dice have three sides, which show -1, 0 and 1.
	Fate bool
	// Dice are in the order rolled.
	Dice  []Die
	Total int
	// CutShort means that the Source kept on exploding or rerolling, as fair dice do not.
	CutShort bool
}

// Die is one roll of one die.
type Die struct {
	// Face is what it showed, and Value is that after any min or max.
	Face, Value int
	// A die that was Rerolled or Dropped does not count. The die after one that
	// was Rerolled replaces it; the die after one that Exploded is extra.
	Rerolled, Exploded, Dropped, Success bool
}

// Counts reports whether the die is part of the total.
func (d Die) Counts() bool { return !d.Rerolled && !d.Dropped }

// Faces returns every face rolled, in order.
func (r Result) Faces() []int {
	var faces []int
	for _, term := range r.Terms {
		for _, die := range term.Dice {
			faces = append(faces, die.Face)
		}
	}
	return faces
}

// Total rolls the expression, taking the same faces as Roll would. It
// allocates only for a group with modifiers that rolls more than 32 dice.
func (e Expr) Total(source random.Source) int {
	t := e.tree
	if t == nil {
		return 0
	}
	if generator, ok := source.(*random.Generator); ok && t.isPlain {
		return generator.Sum(t.plain.count, t.plain.sides) + t.plain.bonus
	}
	return t.root.evaluate(func(p *pool) int { return p.total(source) }).floor()
}

// Roll rolls the expression and keeps every die.
func (e Expr) Roll(source random.Source) Result {
	result := Result{Expr: e}
	if e.IsZero() {
		return result
	}
	result.Total = e.tree.root.evaluate(func(p *pool) int {
		term := p.roll(source)
		result.Terms = append(result.Terms, term)
		return term.Total
	}).floor()
	return result
}

// evaluate works from left to right, asking total for each group of dice.
func (n *node) evaluate(total func(*pool) int) fraction {
	switch n.op {
	case opNumber:
		return whole(n.number)
	case opDice:
		return whole(total(n.pool))
	}
	left, right := n.left.evaluate(total), whole(0)
	if n.right != nil {
		right = n.right.evaluate(total)
	}
	return n.op.apply(left, right)
}

func (p *pool) total(source random.Source) int {
	if p.modifiers != nil {
		var room [32]Die
		dice, _ := p.throw(source, room[:0])
		return p.settle(dice)
	}
	if generator, ok := source.(*random.Generator); ok {
		return p.count*p.shift() + generator.Sum(p.count, p.sides)
	}
	total := 0
	for range p.count {
		total += p.face(source)
	}
	return total
}

// FateSource is a Source that must tell a Fate die from a d3, as a prompt for
// real dice must. RollFate gives 1, 2 or 3 for minus, blank or plus.
type FateSource interface{ RollFate() int }

func (p *pool) face(source random.Source) int {
	if !p.fate {
		return source.Roll(p.sides)
	}
	if fate, tellsApart := source.(FateSource); tellsApart {
		return fate.RollFate() + p.shift()
	}
	return source.Roll(p.sides) + p.shift()
}

func (p *pool) roll(source random.Source) Term {
	term := Term{Notation: p.text, Sides: p.sides, Fate: p.fate}
	if p.modifiers != nil {
		room := p.count
		if p.keeps == nil || p.explode.isSet() {
			room += p.count/3 + 1
		}
		term.Dice, term.CutShort = p.throw(source, make([]Die, 0, room))
		term.Total = p.settle(term.Dice)
		return term
	}
	term.Dice = make([]Die, p.count)
	for i := range term.Dice {
		face := p.face(source)
		term.Dice[i].Face, term.Dice[i].Value = face, face
		term.Total += face
	}
	return term
}

// throw rolls the pool with its rerolls, explosions and bounds.
func (p *pool) throw(source random.Source, dice []Die) (_ []Die, cutShort bool) {
	retried := false
	for left := p.count; left > 0; {
		face := p.face(source)
		die := Die{Face: face, Value: face, Rerolled: p.reroll.has(face)}
		if !die.Rerolled && !retried && p.rerollOnce.has(face) {
			die.Rerolled, retried = true, true
		}
		die.Exploded = !die.Rerolled && p.explode.has(face)
		if len(dice) >= p.rollLimit && (die.Rerolled || die.Exploded) {
			face, cutShort = p.restingFace, true
			die = Die{Face: face}
		}
		if !die.Rerolled {
			die.Value, retried = p.bounded(face), false
			if !die.Exploded {
				left--
			}
		}
		dice = append(dice, die)
	}
	return dice, cutShort
}

// settle marks the dice that are dropped or succeed, and returns the total.
func (p *pool) settle(dice []Die) int {
	if p.keeps != nil {
		p.drop(dice)
	}
	total := 0
	for i := range dice {
		if die := &dice[i]; die.Counts() {
			score := p.score(die.Face)
			die.Success = p.success.isSet() && score == 1
			total += score
		}
	}
	return total
}

func (p *pool) drop(dice []Die) {
	// A rank holds a die's value above its position, so sorting needs no callback.
	const positionBits = 32
	ranks := make([]int, 0, 32)
	for i, die := range dice {
		if !die.Rerolled {
			ranks = append(ranks, die.Value<<positionBits|i)
		}
	}
	slices.Sort(ranks)
	from, to := p.kept(len(ranks))
	for i, rank := range ranks {
		dice[rank&(1<<positionBits-1)].Dropped = i < from || i >= to
	}
}
