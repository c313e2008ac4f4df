package w2145_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/data/datatest"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// only is the number where what the story claims is so, and otherwise one that no example has.
func only(claim bool, number int) int {
	if !claim {
		return -999
	}
	return number
}

// examples gives every typed number of each worked example, in order, under a
// phrase from it. A literal is a roll or a choice; the rest come from the tables.
func examples(d *w2145.Data) map[string][]int {
	r, figures := character.Rules{Data: d}, d.Figures()
	weapon := func(id string) *w2145.Weapon { return data.Find(d.Weapons, id) }
	monster := func(id string) *w2145.Monster { return data.Find(d.Monsters, id) }
	class := func(id string) w2145.Modifiers { return data.Find(d.Classes, id).Modifiers }
	band := func(id string) *w2145.Band { return data.Find(d.Bands, id) }
	levelHP := func(id string) int { return (&character.Character{Class: id}).LevelHPModifier(r) }
	rank := func(rank int) int { return figures.Trained + rank }

	metal, stim := data.Find(d.Armour, "raider-metal"), data.Find(d.Medicine, "health-stim")
	scrub, wall := data.Find(d.Cover, "light").Modifier, data.Find(d.Cover, "heavy").Modifier
	ak, shotgun, sledge, revolver := weapon("ak-94"), weapon("shotgun"), weapon("power-sledgehammer"), weapon("black-powder-revolver")
	dog, hyena, robot, boar := monster("rad-dog"), monster("hyena"), monster("protectron"), monster("wild-boar")
	soldier, scientist, raider := class("soldier"), class("scientist"), class("raider")
	small, big := combat.XP(d, 13, boar.DR), combat.XP(d, 15, boar.DR)
	burst, landed := ak.Burst()*data.Find(d.Ammo, ak.Ammo).Cost, combat.BulletsThatHit(4, ak.Burst())
	large, ambush := data.Find(d.Sizes, monster("giant-boar").Size).Modifier, 6*2*figures.SurpriseMultiplier
	purse, stimBonus := 7*figures.StartingCaps.Min()/2, stim.Heals.Min()-1
	eel, sick := data.Find(d.Goods, "eel-meat").Rads, combat.RadPenalty(figures, w2145.FullRads, 52)
	save, cured := 5+monster("giant-centipede").Attacks[0].Poison.Save, 52-40/figures.RadCureCost
	var shotgunBands []int
	for _, id := range []string{"close", "normal", "long", "extreme"} {
		shotgunBands = append(shotgunBands, band(id).Modifier, band(id).Limit(shotgun.Range))
	}
	return map[string][]int{
		"Two boars":             {2, 13, 15, small, big, 3, small + big, (small + big) / 3},
		"Tolliver the Soldier":  {figures.XPPerLevel, soldier.HP, levelHP("soldier"), 3, 3 + levelHP("soldier"), 1, -levelHP("scientist"), 1},
		"An AK-94 fires":        {ak.Burst(), burst / figures.AmmoBox, burst},
		"takes a Hunting Rifle": {r.Resale(new(character.Character).Ware(r, character.Thing{Kind: character.Weapon, ID: "hunting-rifle"}), 1)},
		"wears Raider Metal":    {10, combat.Loss(10, metal.DR), only(6 <= metal.DR, 6)},
		"a jammed hatch":        {9, 3, 5, 3 + 5},
		"A rotten door":         {2, 9 + 2, -2, 9 - 2},
		"A hyena has hold":      {rank(1), rank(2), 11, only(10 > rank(2), 10)},
		"A Yeo Guai reaches":    {metal.DR, 5, only(6 <= metal.DR, 6), 10, combat.Loss(10, metal.DR)},
		"You rolled INT":        {4, 9, 4 + soldier.INT, 9 + soldier.HP, 4 + scientist.INT, 9 + scientist.HP},
		"waits behind a door":   {only(3 <= figures.AmbushOn, 3), 9, 9 * figures.BehindMultiplier},
		"breaks the tie":        {4, 9, 9, 5, 2},
		"Rad Dogs move":         {only(40 <= 3*dog.Move, 40), 2 * dog.Move},
		"Mags runs":             {2 * figures.Move, 2 * monster("giant-beetle").Move, 2 * monster("yeo-guai").Move},
		"Tolliver has Rifle":    {2, rank(2), band("close").Modifier, scrub, rank(2) + band("close").Modifier + scrub},
		"A Shotgun has range":   shotgunBands,
		"stands in scrub":       {large, scrub, wall, rank(2), rank(2) + large + wall},
		"the window frame":      {figures.SuppressBullets, 8, 8 + figures.Suppressed},
		"hits with an AK-94":    {4, landed, 7, 7 * landed, combat.Loss(7*landed, data.Find(d.Armour, "old-power-armor").DR)},
		"In a free round":       {2, 6, 6, 2, figures.SurpriseMultiplier, ambush, combat.Loss(ambush, robot.DR)},
		"creates a vacancy":     {5, 5, 6},
		"Black Powder Revolver": {revolver.Capacity * revolver.LoadRounds, revolver.LoadRounds},
		"just a heavy stick":    {sledge.Capacity/sledge.ShotCost() + 1},
		"land a punch":          {figures.Untrained, only(2 <= figures.UnarmedDamage.Max(), 2), 3},
		"A Frag Grenade":        {2, 11, dog.DR, combat.Loss(11, dog.DR), metal.DR, combat.Loss(11, metal.DR)},
		"buries a mine":         {figures.Untrained, 9},
		"takes a bottle":        {hyena.DR, 5, combat.Loss(5, hyena.DR), only(1 <= hyena.DR, 1)},
		"The grenade rolls":     {15, robot.DR, combat.Loss(15, robot.DR)},
		"so her save is":        {5, save, only(10 > save, 10), 4, only(6 <= save, 6)},
		"The frog rolls":        {monster("giant-frog").Attacks[0].SwallowsOn, 6, 8, 5},
		"A dog drops Ferris":    {0},
		"an appointment":        {3, 6, only(9 > figures.Morale, 9)},
		"chance of meat":        {dog.Loot[0].Chance, 23, 71},
		"Mags rolls STR":        {8, 9, 6, 7, 4},
		"for her rads":          {13, 4, 6, 6 + 4},
		"becomes a Raider":      {8 + raider.STR, 9 + raider.DEX, 6 + raider.END, 10 + raider.HP},
		"Mags takes Blunt":      {rank(1), rank(0), rank(2), rank(1)},
		"air of confidence":     {7, purse, purse - metal.Cost - weapon("sledgehammer").Cost - stim.Cost},
		"Her Health Stim":       {2, 9, 4, stimBonus, 2 + 4 + stimBonus, 9},
		"has Medicine at rank":  {2, rank(2), 3, 3 + 2},
		"share an eel":          {3, eel, combat.Absorbed(w2145.HalfRads, eel)},
		"swims a canal":         {47, 5, 52, rank(1), rank(1) + sick, rank(2), rank(2) + sick},
		"gets her target back":  {40, 52, only(combat.RadPenalty(figures, w2145.FullRads, cured) == 0, cured)},
		"has Computer at rank":  {2, rank(2), figures.Untrained},
		"fails at the terminal": {7, -figures.SecondTry, 4},
		"The AK-94 uses":        {ak.Burst(), ak.Capacity, band("close").Modifier, band("close").Limit(ak.Range), band("extreme").Limit(ak.Range)},
	}
}

// typedNumbers leaves out what a tag fills in, and numbers within names such as AK-94.
func typedNumbers(text string) (numbers []int) {
	words := map[string]int{"two": 2, "three": 3, "four": 4, "five": 5, "fifth": 5, "six": 6, "eight": 8, "ten": 10, "twelve": 12, "twenty": 20}
	text = regexp.MustCompile(`\{\{(?:check (\d+))?.*?\}\}`).ReplaceAllString(text, " $1 ")
	for _, word := range regexp.MustCompile(`−?[\w-]+`).FindAllString(strings.ToLower(text), -1) {
		if number, err := strconv.Atoi(strings.Replace(word, "−", "-", 1)); err == nil {
			numbers = append(numbers, number)
		} else if words[word] > 0 {
			numbers = append(numbers, words[word])
		}
	}
	return numbers
}

func chapters(t *testing.T) string {
	files, err := filepath.Glob(filepath.Join(datatest.Root(t), "content", "2145", "*.md"))
	if err != nil {
		t.Fatal(err)
	}
	var all strings.Builder
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		all.Write(text)
	}
	return all.String()
}

func TestWorkedExamplesAgreeWithTheTables(t *testing.T) {
	var d w2145.Data
	datatest.Load(t, "2145", &d)
	unseen := examples(&d)
	for line := range strings.Lines(chapters(t)) {
		if !strings.HasPrefix(line, "> **Example.**") {
			continue
		}
		var want []int
		for phrase, numbers := range unseen {
			if strings.Contains(line, phrase) {
				want = numbers
				delete(unseen, phrase)
			}
		}
		if typed := typedNumbers(line); !slices.Equal(typed, want) {
			t.Errorf("the tables give %v, but %v is typed in:\n%s", want, typed, line)
		}
	}
	for phrase := range unseen {
		t.Errorf("no example says %q", phrase)
	}
}

func TestTheAdventuresRaidersMatchTheirArmourAndTheirLink(t *testing.T) {
	var d w2145.Data
	datatest.Load(t, "2145", &d)
	book := chapters(t)
	for name, suit := range map[string]string{"Duchess": "raider-spiked", "Spoon": "raider-leather", "Other Spoon": "raider-leather"} {
		row := regexp.MustCompile(`\n\| ` + name + ` \| (\d+) \| (\d+) \| (\d+) \|.*?weapons/([a-z-]+)/`).FindStringSubmatch(book)
		if row == nil || row[2] != strconv.Itoa(data.Find(d.Armour, suit).DR) {
			t.Fatalf("%s should have the DR of %s: %q", name, suit, row)
		}
		if link := fmt.Sprintf("person=%s:%s:", strings.ReplaceAll(name, " ", "%20"), strings.Join(row[1:], ":")); !strings.Contains(book, link) {
			t.Errorf("no link has %s", link)
		}
	}
}
