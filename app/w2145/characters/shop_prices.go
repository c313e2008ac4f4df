package characters

import (
	"encoding/json"

	"wasteland/app/book"
	"wasteland/rules/w2145/character"
)

// prices are what the GM asks in place of the book. This device keeps them for
// all its characters.
type prices []price

type price struct {
	character.Thing
	Caps int `json:"caps"`
}

const pricesKey = "2145/prices"

func loadPrices(env *book.Env) (kept prices) {
	if encoded, found := env.Device.Get(pricesKey); !found || json.Unmarshal([]byte(encoded), &kept) != nil {
		return nil
	}
	return kept
}

func (p prices) save(env *book.Env) {
	encoded, _ := json.Marshal(p)                  // Prices are strings and numbers.
	_ = env.Device.Set(pricesKey, string(encoded)) // With storage full, they last until the page is left.
}

func (p prices) find(thing character.Thing) int {
	for i := range p {
		if p[i].Thing == thing {
			return i
		}
	}
	return -1
}

func (p prices) with(thing character.Thing, caps int) prices {
	if at := p.find(thing); at >= 0 {
		p[at].Caps = caps
		return p
	}
	return append(p, price{thing, caps})
}
