package characters

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
)

// shelfPage is how many wares are shown before more are asked for.
const shelfPage = 40

// shop lists what a character carries and what it could buy.
type shop struct {
	env     *book.Env
	shopper func() *character.Character
	change  func(label string, edit func(*character.Character) error)
	// refunds takes things back at full price, while a character is being made.
	refunds bool

	kind                character.Kind
	search              string
	affordable, skilled bool
	shown               int
	// prices holds what the GM asks instead of the book, until the page is left.
	prices map[character.Thing]int
}

func newShop(env *book.Env, shopper func() *character.Character, change func(string, func(*character.Character) error)) *shop {
	return &shop{
		env: env, shopper: shopper, change: change,
		kind: character.Weapon, affordable: true, shown: shelfPage, prices: map[character.Thing]int{},
	}
}

func (v *shop) Render() *ui.Node {
	r, c := Rules(v.env), v.shopper()
	var kinds []ui.Option
	for _, shelf := range shelves {
		kinds = append(kinds, ui.Option{Value: string(shelf.kind), Text: shelf.title})
	}
	return ui.Div("shop",
		sheet.Section("Carried", nil, v.carried(r, c)),
		sheet.Section("Shop", ui.Tag("strong", "", caps(c.Caps)+" to spend"), ui.Div("stack",
			ui.Choices("Shelf", string(v.kind), kinds, func(kind string) { v.kind, v.search, v.shown = character.Kind(kind), "", shelfPage }),
			ui.Div("row shop-filters",
				ui.TextInput(v.search, func(text string) { v.search = text }).Label("Find in the shop").Attr("placeholder", "Find").Class("grow"),
				ui.Toggle("Affordable", v.affordable, func(on bool) { v.affordable = on }),
				ui.Toggle("Skilled", v.skilled, func(on bool) { v.skilled = on }),
			),
			v.shelf(r, c),
		)),
	)
}

// priced applies the GM's price, if there is one.
func (v *shop) priced(ware character.Ware) character.Ware {
	if price, set := v.prices[ware.Thing()]; set {
		ware.Cost, ware.Unpriced = price, false
	}
	return ware
}

// suits reports whether a weapon is one that the character is trained with, or
// ammunition fits a weapon that it carries. Everything else suits anyone.
func suits(r character.Rules, c *character.Character, ware character.Ware) bool {
	switch ware.Kind {
	case character.Weapon:
		_, trained := c.Trained(c.WeaponRow(r, ware.ID).Skill)
		return trained
	case character.Ammo:
		return slices.ContainsFunc(carriedWeapons(r, c), func(weapon *w2145.Weapon) bool { return weapon.Ammo == ware.ID })
	}
	return true
}

func carriedWeapons(r character.Rules, c *character.Character) []*w2145.Weapon {
	var weapons []*w2145.Weapon
	for _, item := range c.Carried(character.Weapon) {
		if row := c.WeaponRow(r, item.ID); row != nil {
			weapons = append(weapons, row)
		}
	}
	return weapons
}

// wares applies the filters, and puts what suits the character first. A search
// looks on every shelf, past the filters.
func (v *shop) wares(r character.Rules, c *character.Character) []character.Ware {
	var suited, rest []character.Ware
	search := strings.ToLower(strings.TrimSpace(v.search))
	for _, shelf := range shelves {
		if search == "" && shelf.kind != v.kind {
			continue
		}
		for _, ware := range r.Wares(shelf.kind) {
			ware = v.priced(ware)
			switch {
			case !strings.Contains(strings.ToLower(ware.Name), search):
			case search == "" && v.affordable && ware.Cost > c.Caps:
			case suits(r, c, ware):
				suited = append(suited, ware)
			case search != "" || !v.skilled:
				rest = append(rest, ware)
			}
		}
	}
	return append(suited, rest...)
}

func (v *shop) shelf(r character.Rules, c *character.Character) *ui.Node {
	wares := v.wares(r, c)
	if len(wares) == 0 {
		return ui.P("empty", "Nothing on the shelf fits. Turn off a filter, or try another word.")
	}
	list := ui.Div("lines wares")
	for _, ware := range wares[:min(len(wares), v.shown)] {
		list.Add(v.wareLine(r, c, ware))
	}
	more := ui.Button("", fmt.Sprintf("Show more (%d)", len(wares)-v.shown), func() { v.shown *= 4 })
	return ui.Group(list.Static(), ui.If(len(wares) > v.shown, more))
}

func homebrewMark(row data.Row) *ui.Node { return ui.If(row.Pack != "", book.Marks(bookID, row)) }

func lotSize(ware character.Ware) string { return when(ware.Lot > 1, "box of "+strconv.Itoa(ware.Lot)) }

func (v *shop) wareLine(r character.Rules, c *character.Character, ware character.Ware) *ui.Node {
	detail := dotted(describe(r, c, ware.Thing()), lotSize(ware))
	if ware.Kind == character.Weapon {
		skill := character.Skill{ID: c.WeaponRow(r, ware.ID).Skill}
		detail = dotted(detail, c.SkillName(r, skill)+" "+chance(r, c.SkillCheck(r, skill, 0)))
	}
	has := c.Count(ware.Thing())
	name := ui.Group(ui.Text(ware.Name+" "), homebrewMark(ware.Row), ui.Span("line-detail", when(has > 0, "have "+strconv.Itoa(has))))
	action := ui.Button("small", "Take", func() { v.take(ware, 1) }).Label("Take " + ware.Name)
	if !ware.Unpriced {
		action = ui.Button("small price", "Buy "+strconv.Itoa(ware.Cost), func() { v.buy(ware, 1) }).
			Label("Buy "+ware.Name+" for "+caps(ware.Cost)).Flag("disabled", ware.Cost > c.Caps)
	}
	return ui.Div("split-line", sheet.LineButton(name, detail, "", func() { v.openDeal(ware) }), action)
}

func (v *shop) buy(ware character.Ware, lots int) {
	r := Rules(v.env)
	v.change("Buy "+ware.Name, func(c *character.Character) error { return c.Buy(r, ware, lots) })
}

func (v *shop) take(ware character.Ware, count int) {
	r := Rules(v.env)
	v.change("Take "+ware.Name, func(c *character.Character) error { c.Add(r, ware.Thing(), count); return nil })
}

func (v *shop) carried(r character.Rules, c *character.Character) *ui.Node {
	if len(c.Gear) == 0 {
		return ui.P("empty", "Nothing but the clothes you stand in. Buy something below.")
	}
	list := ui.Div("lines carried")
	for _, shelf := range shelves {
		for _, item := range c.Carried(shelf.kind) {
			ware := c.Ware(r, item.Thing)
			name := ui.Group(ui.Text(stackName(r, c, item)+itemState(item)+" "), homebrewMark(ware.Row))
			list.Add(ui.Div("split-line",
				sheet.LineButton(name, describe(r, c, item.Thing), "", func() { v.openDeal(ware) }),
				v.itemAction(r, c, item), v.sellButton(r, ware),
			))
		}
	}
	return list.Static()
}

// offer is what the shop pays for count of a ware.
func (v *shop) offer(r character.Rules, ware character.Ware, count int) int {
	if v.refunds {
		return ware.Refund(count)
	}
	return r.Resale(ware, count)
}

func (v *shop) sell(ware character.Ware, count, price int) {
	r := Rules(v.env)
	v.change("Sell "+ware.Name, func(c *character.Character) error { return c.Sell(r, ware.Thing(), count, price) })
}

func (v *shop) sellVerb() string { return when(v.refunds, "Return") + when(!v.refunds, "Sell") }

func (v *shop) sellButton(r character.Rules, ware character.Ware) *ui.Node {
	count := min(ware.Lot, v.shopper().Count(ware.Thing()))
	price := v.offer(r, ware, count)
	if price == 0 {
		return nil
	}
	return ui.Button("small quiet price", v.sellVerb()+" "+strconv.Itoa(price), func() { v.sell(ware, count, price) }).
		Label(v.sellVerb() + " " + ware.Name + " for " + caps(price))
}

func (v *shop) itemAction(r character.Rules, c *character.Character, item character.Item) *ui.Node {
	if item.Kind == character.Armour {
		return ui.Toggle("Wear", item.Worn, func(on bool) {
			v.change("Change armour", func(c *character.Character) error { c.Wear(when(on, item.ID)); return nil })
		}).Label("Wear " + c.Ware(r, item.Thing).Name)
	}
	if weapon := c.WeaponRow(r, item.ID); item.Kind == character.Weapon && weapon != nil && weapon.Ammo != "" {
		return v.ammoButton(r, c, weapon)
	}
	return nil
}

// ammoButton buys a load for a weapon and puts it in, in one tap.
func (v *shop) ammoButton(r character.Rules, c *character.Character, weapon *w2145.Weapon) *ui.Node {
	ammo := v.priced(c.Ware(r, ammoFor(weapon)))
	lots := max(1, c.LoadLots(weapon, ammo))
	count, price := lots*ammo.Lot, ammo.Price(lots)
	buy := func() {
		v.change("Buy "+ammo.Name, func(c *character.Character) error {
			if err := c.Buy(r, ammo, lots); err != nil {
				return err
			}
			c.Load(r, weapon)
			return nil
		})
	}
	return ui.BareButton("button small two-line", buy, ui.Span("", fmt.Sprintf("+%d ammo", count)), ui.Tag("small", "", caps(price))).
		Label(fmt.Sprintf("Buy %d %s for %s", count, ammo.Name, caps(price))).Flag("disabled", ammo.Unpriced || price > c.Caps)
}
