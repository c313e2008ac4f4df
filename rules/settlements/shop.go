package settlements

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// MaxRate bounds an exchange rate, in hundredths.
const MaxRate = 100_000

// MaxStock is the most lines that a trader can hold, after buying.
const MaxStock = 2000

// Shop is the trader's stock in one game's gear.
type Shop struct {
	Game string `json:"game,omitempty"`
	// Money is what that game's prices are counted in.
	Money string `json:"money,omitempty"`
	// Rate is the worth of one cp in hundredths of that money.
	Rate  int `json:"rate,omitempty"`
	Again int `json:"again,omitempty"`
	// Basis records the terms that the stock was drawn on.
	Basis string `json:"basis,omitempty"`
	Stock []Ware `json:"stock,omitempty"`
}

// Ware is something for sale, priced in its game's money.
type Ware struct {
	// ID names it in its game.
	ID     string `json:"id,omitempty"`
	Name   string `json:"name"`
	Kind   string `json:"kind,omitempty"`
	Detail string `json:"detail,omitempty"`
	Pack   string `json:"pack,omitempty"`
	Price  int    `json:"price"`
	Count  int    `json:"count,omitempty"`
}

// Convert turns cp into the game's money, rounding down.
func (s Shop) Convert(cp int) int { return cp * s.Rate / 100 }

// RateText writes the rate as a decimal.
func (s Shop) RateText() string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%02d", s.Rate/100, s.Rate%100), "0"), ".")
}

// ParseRate reads an exchange rate such as "2" or "0.25", giving hundredths.
func ParseRate(text string) (int, error) {
	whole, fraction, _ := strings.Cut(strings.Replace(strings.TrimSpace(text), ",", ".", 1), ".")
	rate, err := strconv.ParseUint(whole+(fraction + "00")[:2], 10, 31)
	if err != nil || len(fraction) > 2 || rate < 1 || rate > MaxRate {
		return 0, errors.New("the rate must be a number from 0.01 to 1000, with at most two decimals")
	}
	return int(rate), nil
}
