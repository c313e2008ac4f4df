package characters

import (
	"wasteland/app/book"
	"wasteland/app/store"
	"wasteland/app/w2201/game"
	"wasteland/rules/random"
)

// makePerson opens one of a settlement's people, who is rolled up only once.
func makePerson(env *book.Env, person book.Person) {
	id := person.RecordID()
	if _, made := env.Store.Get(Saved.ID, id); !made {
		c := game.Data(env).Generate(random.Seeded(person.Seed, "2201 person"))
		c.Name, c.Appearance, c.History, c.Notes = person.Name, "", person.Role, person.History
		if err := Saved.Save(env.Store, &store.Ref{ID: id}, &c); err != nil {
			env.Notify("That person could not be made: "+err.Error()+".", nil)
			return
		}
	}
	env.Go(game.SheetPath(id))
}
