package table

import (
	"errors"
	"strconv"
	"strings"

	"wasteland/rules/dice"
)

// Range is the totals from Low to High. An open end is ±dice.Unbounded.
type Range struct{ Low, High int }

// ParseRange reads "7", "01-35", "96-00", "-2-0", "12+" or "<=2". As on
// percentile dice, "00" is 100 and "000" is 1,000.
func ParseRange(text string) (Range, error) {
	plain := strings.Join(strings.Fields(text), "")
	for _, dash := range [...]string{"–", "—", "−", "‑"} {
		plain = strings.ReplaceAll(plain, dash, "-")
	}
	low, high := plain, plain
	r := Range{-dice.Unbounded, dice.Unbounded}
	lowOK, highOK := true, true
	if rest, ok := strings.CutPrefix(strings.Replace(plain, "≤", "<=", 1), "<="); ok {
		r.High, highOK = parseEnd(rest)
	} else if rest, ok := strings.CutSuffix(plain, "+"); ok {
		r.Low, lowOK = parseEnd(rest)
	} else {
		// A dash in first place is a minus sign.
		if dash := strings.IndexByte(plain[min(1, len(plain)):], '-'); dash >= 0 {
			low, high = plain[:dash+1], plain[dash+2:]
		}
		r.Low, lowOK = parseEnd(low)
		r.High, highOK = parseEnd(high)
	}
	switch {
	case !lowOK || !highOK:
		return Range{}, errors.New(strconv.Quote(text) + " is not a range; write 7, 01-35, 96-00, 12+ or <=2")
	case r.Low > r.High:
		return Range{}, errors.New("the range " + strconv.Quote(text) + " runs backwards; put the lower number first")
	}
	return r, nil
}

func parseEnd(text string) (int, bool) {
	if text == "00" || text == "000" {
		text = "1" + text
	}
	n, err := strconv.Atoi(text)
	return n, err == nil && -dice.MaxValue <= n && n <= dice.MaxValue
}

// Contains reports whether total is in the range.
func (r Range) Contains(total int) bool { return r.Low <= total && total <= r.High }

// String returns text that ParseRange reads back.
func (r Range) String() string { return r.format(strconv.Itoa, "-", "<=") }

// Label writes the range as a book prints it: "2–5", or "01–35" and "96–00" for d%.
func (r Range) Label(roll dice.Expr) string {
	percentile := roll.Min() == 1 && roll.Max() == 100
	return r.format(func(n int) string {
		if percentile && 1 <= n && n <= 100 {
			return strconv.Itoa(100 + n%100)[1:]
		}
		return strings.Replace(strconv.Itoa(n), "-", "−", 1)
	}, "–", "≤")
}

func (r Range) format(number func(int) string, dash, atMost string) string {
	switch {
	case r.Low == r.High:
		return number(r.Low)
	case r.High == dice.Unbounded:
		return number(r.Low) + "+"
	case r.Low == -dice.Unbounded:
		return atMost + number(r.High)
	}
	return number(r.Low) + dash + number(r.High)
}

// MarshalText returns the range's String.
func (r Range) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText is ParseRange.
func (r *Range) UnmarshalText(text []byte) (err error) {
	*r, err = ParseRange(string(text))
	return err
}
