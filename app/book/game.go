package book

import "wasteland/rules/random"

// Game is how one book reaches another's gear, people and fights without
// importing it. A book that is not a game leaves it empty.
type Game struct {
	// Currency names the unit of Good.Price, in the plural.
	Currency string
	Goods    func(env *Env) []Good
	// Trade opens a stall over the page, for the game's characters to deal with.
	Trade func(env *Env, stall Stall)
	// MakePerson opens the person as a character.
	MakePerson func(env *Env, person Person)
	// StartFight opens a fight with the militia as one side.
	StartFight func(env *Env, militia Militia)
}

// Good is something that a trader can stock.
type Good struct {
	ID, Name string
	// Kind is "weapon", "armour", "ammunition", "medicine", "food" or "gear".
	Kind  string
	Price int
	// Detail is a few words of figures, such as "2d6+1, range 35".
	Detail string
	// Path is where the book prints it.
	Path string
	// Pack is the homebrew pack that it came from, if any.
	Pack string
	// Count is how many a Stall holds.
	Count int
}

// Stall is a settlement's trader.
type Stall struct {
	Name  string
	Stock []Good
	// Limit is the most that the settlement can pay for one thing.
	Limit int
	// Restock tells the settlement what the trader holds after a deal.
	Restock func(stock []Good)
}

// Person is someone from outside the game's own book.
type Person struct {
	// Seed makes the same person each time.
	Seed, Name, Role, History string
	Mutant                    bool
}

// RecordID is the id to save the person under, so that they are made only once.
func (p Person) RecordID() string {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	source, id := random.Seeded(p.Seed, p.Name), make([]byte, 16)
	for i := range id {
		id[i] = letters[source.Roll(len(letters))-1]
	}
	return string(id)
}

// Militia is a settlement's fighting force.
type Militia struct {
	Seed, Name        string
	Fighters, Mutants int
	// WellArmed is set when the settlement has old-world weapons.
	WellArmed bool
}

func (g *Game) fillFrom(other Game) {
	if other.Goods != nil {
		g.Currency, g.Goods = other.Currency, other.Goods
	}
	if other.Trade != nil {
		g.Trade = other.Trade
	}
	if other.MakePerson != nil {
		g.MakePerson = other.MakePerson
	}
	if other.StartFight != nil {
		g.StartFight = other.StartFight
	}
}
