package sheet

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/data/datatest"
	"wasteland/rules/homebrew"
	"wasteland/rules/settlements"
	"wasteland/rules/w2145"
	"wasteland/rules/w2201"
)

func load(t testing.TB, id string, set data.Set) homebrew.Book {
	datatest.Load(t, id, set)
	return homebrew.NewBook(id, set)
}

// show prints a preview's rows and faults, or its error.
func show(book homebrew.Book, name, text string) string {
	table, _ := book.Table(name)
	preview, err := Read(book, table, "", text)
	if err != nil {
		return err.Error()
	}
	var lines []string
	for _, row := range preview.Rows {
		if row.Faults == nil {
			lines = append(lines, string(row.Entry.Row))
		}
		for _, fault := range row.Faults {
			lines = append(lines, fault.String())
		}
	}
	return strings.Join(lines, "\n")
}

func sample(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestEveryPrintedTableSurvivesASpreadsheet(t *testing.T) {
	for id, set := range map[string]data.Set{"2145": new(w2145.Data), "2201": new(w2201.Data), "settlements": new(settlements.Data)} {
		book := load(t, id, set)
		for _, table := range book.Tables() {
			rows := book.Rows(table.Name)
			if len(rows) == 0 {
				continue
			}
			preview, err := Read(book, table, "", CSV(table, rows))
			if err != nil || len(preview.Rows) != len(rows) || preview.Ignored != nil {
				t.Errorf("%s/%s: %d of %d rows, ignoring %v: %v", id, table.Name, len(preview.Rows), len(rows), preview.Ignored, err)
				continue
			}
			for i, row := range preview.Rows {
				back, _ := book.Decode(row.Entry)
				got, _ := json.Marshal(back)
				if want, _ := json.Marshal(rows[i]); string(got) != string(want) || row.Faults != nil {
					t.Errorf("%s/%s: %v\n got %s\nwant %s", id, table.Name, row.Faults, got, want)
					break
				}
			}
		}
	}
}

func TestExportedTextCannotRunAsAFormula(t *testing.T) {
	book := load(t, "2145", new(w2145.Data))
	ammo, _ := book.Table("ammo")
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+A1": "'+A1", "-A1": "'-A1", "@SUM(A1)": "'@SUM(A1)", "'=x": "''=x",
		".22": "'.22", "30-06": "'30-06", "1911": "1911", "'Tis": "'Tis",
	} {
		text := CSV(ammo, []data.Entry{&w2145.Ammo{Row: data.Row{ID: "x", Name: name}}})
		cells, _ := csv.NewReader(strings.NewReader(text)).ReadAll()
		if cells[1][1] != want || !strings.Contains(show(book, "ammo", text), `"name":"`+name+`"`) {
			t.Errorf("%q was written %q and read %s", name, cells[1][1], show(book, "ammo", text))
		}
	}
}

func TestUntidySheetsReadLikeCleanOnes(t *testing.T) {
	book := load(t, "2145", new(w2145.Data))
	const want = `{"id":"rivet-gun","name":"Rivet Gun","skill":"energy-weapons","damage":"1d6+2","cost":1200}`
	for _, text := range []string{
		"name,skill,damage,cost\nRivet Gun,energy-weapons,1d6+2,1200",
		"\ufeffsep=;\r\nNAME;Skill;DMG;Price (caps)\r\n;;;\r\nRivet Gun;Energy Weapons;1d6+2;1200,00\r\n",
		"My weapons, by name\n\nCost\tDamage\tWeapon\tSkill\tWeight\n1,200\t1d6+2\t Rivet Gun \tenergy weapon\t3\n\n",
		"| Name | Skill | Damage | Cost | Range |\n|---|---|---|--:|---|\n| Rivet Gun | Energy Weapons | 1d6+2 | 1 200 | – |",
		",name, skill, damage, cost,,\r,\"Rivet Gun\", energy-weapons, 1d6+2, \"1,200\",,\r,name, skill, damage, cost,,",
	} {
		if got := show(book, "weapons", text); got != want {
			t.Errorf("%q gave %s", text, got)
		}
	}
}

func TestSheets(t *testing.T) {
	book := load(t, "2145", new(w2145.Data))
	const header = "Name,Skill,Damage,Cost\n"
	for _, c := range [][3]string{
		{"weapons", sample(t, "weapons.csv"), `"cost":120,"range":5,"ammo":"9mm","capacity":12,"text":"Loud, and meant for girders."}`},
		{"monsters", sample(t, "monsters.csv"), `"attacks":[{"name":"Claw","damage":"1d6+1"},{"name":"Claw","damage":"1d6+1"}],"fearless":true}`},
		{"monsters", "Name,HP,Attack,Damage\nRat,1d3,Bite,1", `"attacks":[{"name":"Bite","damage":"1"}]`},
		{"classes", "Class,STR,Skills\nMedic,−1,\"Medicine, Blade; pistol\"", `"modifiers":{"str":-1},"skills":["medicine","blade","pistol"]`},
		{"weapons", header + `6" Knife,blade,1d6,5`, `"name":"6\" Knife"`},
		{"weapons", header + "A,blade,1d6,5\nB,blade,2q6,5", `Line 3, Damage: "2q6"`},
		{"weapons", "Name,Skill,Damage,Cost,Range\nA,pistol,1d6,\"1,200 caps\",10 yds.", `"cost":1200,"range":10`},
		{"weapons", "Name,Skill,Damage,Cost,Range\nA,pistol,1d6,5,30 ft", `Line 2, Range: "30 ft" is not a whole number`},
		{"weapons", header + "A,blade,1d6,5 yards", `Line 2, Cost: "5 yards" is not a whole number`},
		{"weapons", header + "\"Nail\n\tgun\",blade,1d6,5", `"name":"Nail gun"`},
		{"tables", "name,range,result\nOld Road,1,A\nold  road,2,B", `"name":"Old Road","dice":"1d2"`},
		{"weapons", header + "A,lasers,1d6,5", `Line 2, Skill: there is no "lasers"`},
		{"weapons", header + "A,blade,1d6,1.200", `Line 2, Cost: "1.200" could be a fraction or 1200`},
		{"weapons", header + "A,blade,1d6,2.5", `Line 2, Cost: "2.5" is not a whole number`},
		{"weapons", header + "A,blade,1d6,1,200", "Line 2: it has more cells"},
		{"weapons", header + "A,blade,1d6,5\na,blade,1d6,6", "Line 3: line 2 has the same name"},
		{"weapons", header + "\"A,blade,1d6,5\nB,blade,1d6,5", "line 2 starts with a quotation mark"},
		{"weapons", header + "Se\ufffdor,blade,1d6,5", "line 2 has letters that are not UTF-8"},
		{"weapons", header + strings.Repeat("A,,,\n", 5001), "at most 5000"},
		{"weapons", "Name,Skill,Damage\nA,blade,1d6", "Line 2, Cost: this needs a value"},
		{"weapons", "Name,Cost,Price\nA,1,2", `"Cost" and "Price" both mean cost`},
		{"weapons", "A,blade,1d6,5", "a header such as: name, skill, cost"},
		{"weapons", "PK\x03\x04", "not plain text"},
		{"tables", "01-35 Tribal\n40-00 Raider", "gap: no row covers 36–39"},
		{"tables", "01-35 Tribal\n30-00 Raider", "Line 2, range: overlap"},
		{"tables", "01-35 Tribal\n36-95 Raider", "gap: no row covers 96–00"},
		{"tables", "Loop (d2)\n1 [[Loop]]\n2 out", "Line 2, result: tables cannot call each other in a circle"},
		{"tables", "Range,Result\n2-Jan,A\n3,B", `Line 2, range: "2-Jan"`},
	} {
		if got := show(book, c[0], c[1]); !strings.Contains(got, c[2]) {
			t.Errorf("%.80q\n got %s\nwant %s", c[1], got, c[2])
		}
	}
}

func TestPastedRandomTables(t *testing.T) {
	book := load(t, "2145", new(w2145.Data))
	const percentile = "1d100 1-35=Tribal 36-95=Raiders, 2d6 of them 96-100=Vault"
	for text, want := range map[string]string{
		sample(t, "table.csv"): percentile,
		"```\n01-35\u00a0Tribal\n36-95 Raiders,\u00a02d6 of them\n96-00 Vault\n```": percentile,
		"01–35 Tribal\n36 - 95: Raiders, 2d6\n  of them\n\n96-00 – Vault":           percentile,
		"01-35\tTribal\n36-95\tRaiders, 2d6 of them\n96-00\tVault":                  percentile,
		"01-35,Tribal\n36-95,\"Raiders, 2d6 of them\"\n96-00,Vault":                 percentile,
		"Who;From;To\nTribal;1;35\nRaiders, 2d6 of them;36;95\nVault;96;100":        percentile,
		"2d6 rats\n3 raiders\n- 10mm rounds\n1,000 caps":                            "1d4 1=2d6 rats 2=3 raiders 3=10mm rounds 4=1,000 caps",
		"3 raiders\n2 dogs\nA trader\n12 rats":                                      "1d4 1=3 raiders 2=2 dogs 3=A trader 4=12 rats",
		"2 dogs\n3 raiders":                                                         "1d2 1=2 dogs 2=3 raiders",
		"1 trader\n3 raiders\n1 dog":                                                "1d3 1=1 trader 2=3 raiders 3=1 dog",
		"2 Ash\n3 Dust\n4 Sun\n5 Fog\n6 Hail\n7 Rain\n8 Snow":                       "2d4 2=Ash 3=Dust 4=Sun 5=Fog 6=Hail 7=Rain 8=Snow",
		"1. 3 raiders\n2) .38 rounds":                                               "1d2 1=3 raiders 2=.38 rounds",
		"Weather\n2-6 Dust\n7 Sun\n8-12 Ash":                                        "2d6 2-6=Dust 7=Sun 8-12=Ash",
		"d4\tEncounter\n1\tDogs\n2+\tNothing":                                       "d4 1=Dogs 2+=Nothing",
	} {
		var got struct {
			Dice string
			Rows []struct{ Range, Text string }
		}
		shown := show(book, "tables", text)
		_ = json.Unmarshal([]byte(shown), &got)
		for _, row := range got.Rows {
			got.Dice += fmt.Sprintf(" %s=%s", row.Range, row.Text)
		}
		if got.Dice != want {
			t.Errorf("%q gave %s", text, shown)
		}
	}
}

func TestEveryPrintedRandomTableSurvivesItsForm(t *testing.T) {
	book := load(t, "2145", new(w2145.Data))
	tables, _ := book.Table("tables")
	for _, row := range book.Rows("tables") {
		draft := homebrew.DraftOf(tables, row)
		want := book.Entry(tables, draft)
		SetResults(tables, draft, ResultLines(tables, homebrew.Reopen(tables, want.Row)))
		if got := book.Entry(tables, draft); got != want {
			t.Errorf("got %s\nwant %s", got.Row, want.Row)
		}
	}
}

func FuzzRead(f *testing.F) {
	book := load(f, "2145", new(w2145.Data))
	for _, seed := range []string{sample(f, "weapons.csv"), sample(f, "monsters.csv"), sample(f, "table.csv"), "Loot d6\n1–3 [[d6]] caps\n4+ none"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"weapons", "monsters", "tables"} {
			table, _ := book.Table(name)
			preview, _ := Read(book, table, "", text)
			pack := homebrew.Pack{Name: "Fuzz", Entries: preview.Sound()}
			if saved, _ := pack.Marshal(); pack.Check() != nil || !json.Valid(saved) {
				t.Fatalf("%v: %s", pack.Check(), saved)
			}
		}
	})
}

func TestASheetWithNoIDsChangesTheRowOfThatName(t *testing.T) {
	row := homebrew.Row(`{"id":"first-draft","name":"Zoë's pipe","skill":"blunt","damage":"1d6","cost":1}`)
	pack := &homebrew.Pack{Name: "Ours", Entries: []homebrew.Entry{{Key: homebrew.Key{Book: "2145", Table: "weapons", ID: "first-draft"}, Row: row}}}
	book := load(t, "2145", new(w2145.Data)).Apply(pack).Book
	for _, name := range []string{"Zoë's pipe", "ZOË’S  PIPE"} {
		if got := show(book, "weapons", "name,skill,damage,cost\n"+name+",blunt,2d6,4"); !strings.HasPrefix(got, `{"id":"first-draft"`) {
			t.Errorf("%s gave %s", name, got)
		}
	}
}

func TestSpeechKeepsItsQuotationMarks(t *testing.T) {
	book := load(t, "2145", new(w2145.Data))
	if got := show(book, "tables", "\"Get off my land.\"\n\"Rats, mostly\""); !strings.Contains(got, `"\"Get off my land.\""`) || !strings.Contains(got, `:"Rats, mostly"`) {
		t.Errorf("a file's lines gave %s", got)
	}
	const typed = "1: \"Well, well.\"\n2: \"Go.\""
	tables, _ := book.Table("tables")
	draft := homebrew.Blank(*tables.Element)
	if SetResults(tables, draft, typed); ResultLines(tables, draft) != typed {
		t.Errorf("a form's lines became %s", ResultLines(tables, draft))
	}
}

func TestASecondUnnamedTableLeavesTheFirst(t *testing.T) {
	book := load(t, "2145", new(w2145.Data))
	tables, _ := book.Table("tables")
	first, _ := Read(book, tables, "", "Rats\nDogs")
	book = book.Apply(&homebrew.Pack{Name: "Ours", Entries: first.Sound()}).Book
	if got := show(book, "tables", "Ash\nSun"); !strings.HasPrefix(got, `{"id":"random-table-2","name":"Random table 2"`) {
		t.Errorf("it was read as %s", got)
	}
}
