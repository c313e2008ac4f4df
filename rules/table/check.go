package table

import (
	"sort"
	"sync"

	"wasteland/rules/dice"
)

// RangeFault is a gap or an overlap, blamed on the nearest range.
type RangeFault struct {
	Index   int
	Message string
}

// CheckRanges reports totals of roll that no range holds, and totals that two
// hold. Ranges may come in any order, and may reach past the dice, for tables
// that are rolled with a modifier.
func CheckRanges(roll dice.Expr, ranges []Range) []RangeFault {
	if len(ranges) == 0 {
		return []RangeFault{{0, "there are no rows; add rows for " + Range{roll.Min(), roll.Max()}.Label(roll)}}
	}
	order := make([]int, len(ranges))
	for i := range order {
		order[i] = i
	}
	sort.SliceStable(order, func(a, b int) bool { return ranges[order[a]].Low < ranges[order[b]].Low })

	var faults []RangeFault
	possible := possibleTotals(roll)
	checkGap := func(index int, gap Range) {
		if gap, ok := possible(gap); ok {
			faults = append(faults, RangeFault{index, "gap: no row covers " + gap.Label(roll)})
		}
	}
	furthest := order[0]
	checkGap(furthest, Range{-dice.Unbounded, ranges[furthest].Low - 1})
	for _, i := range order[1:] {
		r, reached := ranges[i], ranges[furthest]
		if r.Low <= reached.High {
			shared := Range{r.Low, min(r.High, reached.High)}
			faults = append(faults, RangeFault{i, "overlap: " + reached.Label(roll) + " and " + r.Label(roll) + " both cover " + shared.Label(roll)})
		} else {
			checkGap(i, Range{reached.High + 1, r.Low - 1})
		}
		if r.High > reached.High {
			furthest = i
		}
	}
	if end := ranges[furthest].High; end < dice.Unbounded {
		checkGap(furthest, Range{end + 1, dice.Unbounded})
	}
	return faults
}

// possibleTotals returns a function that narrows a range to the totals that can
// be rolled: 1d6×10+1d6 needs no row for 17 to 20.
func possibleTotals(roll dice.Expr) func(Range) (Range, bool) {
	totals := sync.OnceValue(func() (totals []int) {
		// Odds that are too heavy leave the list empty, and every total counts as possible.
		dist, _ := roll.Odds()
		for total := range dist.All() {
			totals = append(totals, total)
		}
		return totals
	})
	return func(r Range) (Range, bool) {
		r = Range{max(r.Low, roll.Min()), min(r.High, roll.Max())}
		if r.Low > r.High || r.Low == roll.Min() || r.High == roll.Max() {
			return r, r.Low <= r.High
		}
		next := sort.SearchInts(totals(), r.Low)
		return r, next == len(totals()) || totals()[next] <= r.High
	}
}
