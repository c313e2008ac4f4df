package dice

import (
	"strconv"
	"strings"
)

// suggestCounting spots a pool in Roll20's notation: several dice tested
// against a number that one die could show. 2d6<=5 is left alone, since that
// is how a check is written in these books.
func (p *parser) suggestCounting(test *node, poolEnd int) {
	if p.err != nil || test.left.op != opDice || test.right.op != opNumber {
		return
	}
	dice, target := test.left.pool, test.right.number
	rollsLow := test.op == opLess || test.op == opAtMost
	if dice.count < 2 || dice.count == 2 && rollsLow || target > dice.highestFace() || dice.modifiers != nil && dice.success.isSet() {
		return
	}
	counting := "cs" + test.op.symbol() + strconv.Itoa(target)
	p.suggest(p.text[:poolEnd]+counting+p.text[p.valueEnd:], "count the dice that show "+condition{test.op, target}.words())
}

// suggestTotalTest spots 2d6!>=8, where no face can meet the condition.
func (p *parser) suggestTotalTest(poolStart, poolEnd int) {
	if ahead := (scanner{p.text, poolEnd}); !isDigit(ahead.peek()) {
		p.suggest(p.text[:poolStart]+"("+p.text[poolStart:poolEnd]+")"+p.text[poolEnd:], "test the total of exploding dice")
	}
}

func (p *parser) suggest(text, why string) {
	p.suggestion = &Suggestion{strings.TrimSpace(text), why}
}
