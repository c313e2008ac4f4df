package characters

import (
	"wasteland/app/book"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2145/reference"
	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2145/character"
)

// shelf is how the shop, and other books, show one kind of gear.
type shelf struct {
	kind         character.Kind
	title, goods string
	// chapter is where the book prints it.
	chapter string
}

var shelves = [...]shelf{
	{character.Weapon, "Weapons", "weapon", "weapons/"},
	{character.Armour, "Armour", "armour", "armour/#list"},
	{character.Ammo, "Ammo", "ammunition", "ammunition/#prices"},
	{character.Medicine, "Medicine", "medicine", "medicine/"},
	{character.Goods, "Loot", "gear", "ammunition/#loot"},
}

// goods is what a settlement's traders can stock.
func goods(env *book.Env) []book.Good {
	r, nobody := Rules(env), &character.Character{}
	var stock []book.Good
	for _, shelf := range shelves {
		for _, ware := range r.Wares(shelf.kind) {
			if good := asGood(r, nobody, ware); good.Price > 0 {
				stock = append(stock, good)
			}
		}
	}
	return stock
}

func asGood(r character.Rules, owner *character.Character, ware character.Ware) book.Good {
	good := book.Good{ID: ware.ID, Name: ware.Name, Pack: ware.Pack, Price: r.AskingPrice(ware), Detail: ui.Dotted(describeWare(r, owner, ware), lotSize(ware))}
	for _, shelf := range shelves {
		if shelf.kind == ware.Kind {
			good.Kind, good.Path = shelf.goods, "/2145/"+shelf.chapter
		}
	}
	if ware.Weapon != nil {
		good.Path = reference.WeaponPath(ware.Row)
	} else if row := owner.GoodsRow(r, ware.ID); ware.Kind == character.Goods && row != nil && row.Edible {
		good.Kind = "food"
	}
	return good
}

func asThing(good book.Good) character.Thing {
	for _, shelf := range shelves {
		if shelf.goods == good.Kind {
			return character.Thing{Kind: shelf.kind, ID: good.ID}
		}
	}
	return character.Thing{Kind: character.Goods, ID: good.ID}
}

// makePerson opens someone from another book as a character. The id comes from
// the person's seed, so opening them again finds the sheet made the first time.
func makePerson(env *book.Env, person book.Person) {
	r, id := Rules(env), person.RecordID()
	if _, made := env.Store.Get(Saved.ID, id); !made {
		source := random.Seeded(person.Seed, "2145 person")
		c := character.Random(r, character.Wish{Name: character.Shorten(person.Name, character.MaxName), Class: settlerClass(r, person, source)}, source)
		c.History, c.Notes = character.Shorten(person.History, character.MaxHistory), person.Role
		if err := Saved.Save(env.Store, &store.Ref{ID: id}, c); err != nil {
			env.Notify("That person could not be made: "+err.Error()+".", nil)
			return
		}
	}
	env.Go(SheetPath(id))
}

// settlerClass is empty, which leaves the class to the dice, if homebrew has
// hidden the one that suits.
func settlerClass(r character.Rules, person book.Person, source random.Source) string {
	classes := []string{"villager", "villager", "villager", "scavenger", "wanderer", "soldier", "rogue", "scientist"}
	if person.Mutant {
		classes = []string{"mutant", "mutant", "ghoul"}
	}
	if class := data.Find(r.Classes, classes[source.Roll(len(classes))-1]); class != nil {
		return class.ID
	}
	return ""
}
