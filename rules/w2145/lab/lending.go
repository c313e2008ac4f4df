package lab

import "slices"

// Span is the fights numbered from After+1 to Last.
type Span struct{ After, Last int }

func (s Span) empty() bool { return s.After >= s.Last }

// ledger hands out each fight of a run once. The run never waits for a loan:
// with nothing else to play it calls one in, so a deputy that fails or is slow
// loses nothing.
type ledger struct {
	// given is the last number that has been played or lent.
	given    int
	loans    []Span
	calledIn Span
	// turns is the work that the run's own fights have taken.
	turns, played int
}

// next is the number of the fight that the run should play itself.
func (l *ledger) next(wanted int) int {
	if l.calledIn.empty() {
		if l.given < wanted {
			l.given++
			return l.given
		}
		last := len(l.loans) - 1
		l.calledIn, l.loans = l.loans[last], l.loans[:last]
	}
	l.calledIn.After++
	return l.calledIn.After
}

// A loan is small enough that a new run soon gets its deputies back, and loans
// shrink toward the end, so that everyone finishes together.
const (
	turnsInALoan  = 100 * turnsInAStep
	loansInTheEnd = 6
	smallestLoan  = 50
)

// Spare reports whether the run has fights that are worth lending.
func (r *Run) Spare() bool { return r.Wanted-r.ledger.given > loansInTheEnd*smallestLoan }

func (r *Run) lend() Span {
	l := &r.ledger
	if !r.Spare() {
		return Span{}
	}
	loan := Span{l.given, l.given + min((r.Wanted-l.given)/loansInTheEnd, 1+turnsInALoan*l.played/(1+l.turns))}
	l.given, l.loans = loan.Last, append(l.loans, loan)
	return loan
}

// takeBack counts the results of a loan, unless it has been called in.
func (r *Run) takeBack(loan Span, results *Tally) {
	if at := slices.Index(r.ledger.loans, loan); at >= 0 {
		r.ledger.loans = slices.Delete(r.ledger.loans, at, at+1)
		r.merge(results)
	}
}
