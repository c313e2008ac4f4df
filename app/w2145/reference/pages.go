package reference

import (
	"fmt"

	"wasteland/app/book"
	"wasteland/app/site"
	"wasteland/app/ui"
	"wasteland/rules/data"
)

const (
	weaponsPath  = "/2145/weapons/"
	bestiaryPath = "/2145/bestiary/"
	combatPath   = "/2145/combat/"
	// homebrewPage shows the row named in its query, since the build cannot
	// make pages for rows that it has never seen.
	homebrewPage = "homebrew/"
)

func pagePath(chapter string, row data.Row) string {
	if row.Pack != "" {
		return chapter + homebrewPage + "?id=" + row.ID
	}
	return chapter + row.ID + "/"
}

// WeaponPath is the address of a weapon's own page.
func WeaponPath(row data.Row) string { return pagePath(weaponsPath, row) }

// MonsterPath is the address of a monster's own page.
func MonsterPath(row data.Row) string { return pagePath(bestiaryPath, row) }

func pages(env *book.Env) []site.Page {
	page := func(path, title, summary, widget, id string) site.Page {
		return site.Page{
			Link: site.Link{Path: path, Title: title, Summary: summary}, Kind: site.Unlisted, Book: bookID,
			Blocks: []site.Block{{Widget: widget, Args: map[string]string{"id": id}}},
		}
	}
	made := []site.Page{
		page(weaponsPath+homebrewPage, "Homebrew weapon", "A weapon from one of your homebrew packs.", "weapon", ""),
		page(bestiaryPath+homebrewPage, "Homebrew monster", "A monster from one of your homebrew packs.", "monster", ""),
	}
	t := inPlay(env)
	for _, w := range t.Weapons {
		made = append(made, page(WeaponPath(w.Row), w.Name, ui.Dotted(nameIn(t.Skills, w.Skill), w.Damage.String(), caps(w.Cost))+". "+w.Text, "weapon", w.ID))
	}
	for _, m := range t.Monsters {
		made = append(made, page(MonsterPath(m.Row), m.Name, fmt.Sprintf("%s · %s HP · DR %d. %s", m.Kind, m.HP, m.DR, m.Behaviour), "monster", m.ID))
	}
	return made
}

// chosenRow is the row that a page is about: named by its tag, or else by the address.
type chosenRow struct {
	env *book.Env
	id  string
}

func (c chosenRow) rowID() string {
	if c.id == "" && ui.Live {
		return c.env.Query("id")
	}
	return c.id
}

// title names the row where the page's own heading does not.
func (c chosenRow) title(row data.Row) *ui.Node {
	return ui.If(row.Pack != "", ui.Tag("h2", "", row.Name).Add(homebrewMark(row)))
}

func variantLink(table, id string) *ui.Node {
	return ui.El("p", "link-line no-print", ui.Link("", "/homebrew/?table="+bookID+"/"+table+"&do=copy&row="+id, ui.Text("Make your own variant")))
}

func notInPlay(what string) *ui.Node {
	return ui.Div("", ui.El("p", "note",
		ui.Text("This "+what+" is not in play on this device. It may belong to a homebrew pack that is switched off, or a pack may hide it. "),
		ui.Link("", "/homebrew/", ui.Text("See your packs")), ui.Text("."),
	))
}

func entry(env *book.Env, table, id string) (book.Entry, bool) {
	t := inPlay(env)
	var card func() *ui.Node
	var path string
	switch table {
	case "weapons":
		if w := data.Find(t.Weapons, id); w != nil {
			path, card = WeaponPath(w.Row), func() *ui.Node { return t.weaponCard(w) }
		}
	case "monsters":
		if m := data.Find(t.Monsters, id); m != nil {
			path, card = MonsterPath(m.Row), func() *ui.Node { return t.monsterCard(m) }
		}
	case "classes":
		if class := data.Find(t.Classes, id); class != nil {
			path, card = "/2145/classes/#"+id, func() *ui.Node { return t.classFigures(class) }
		}
	case "goods":
		if goods := data.Find(t.Goods, id); goods != nil && goods.Edible {
			path = "/2145/medicine/#goods-" + id
		} else if goods != nil {
			path = "/2145/ammunition/#goods-" + id
		}
	case "skills", "armour", "medicine":
		path = "/2145/" + table + "/#" + table + "-" + id
	case "terrains":
		path = "/2145/running/?terrain=" + id + "#encounters"
	case "ammo":
		path = "/2145/ammunition/#ammo-" + id
	case "bands", "cover", "sizes":
		path = combatPath + "#" + table + "-" + id
	}
	return book.Entry{Path: path, Card: card}, path != ""
}
