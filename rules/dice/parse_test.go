package dice_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"wasteland/rules/dice"
	"wasteland/rules/random"
)

// A d1 fixes the result.
var fixedRolls = []struct {
	text  string
	total int
	label string
}{
	{"3D1+2", 5, ""}, {"1d1 + 7 - 2d1", 6, ""}, {"1d1−3", -2, ""}, {"1d1 – 3", -2, ""},
	{"2d1x10", 20, ""}, {"2d1 × 10", 20, ""}, {"2d1 X 2d1", 4, ""}, {"2d1xd1", 2, ""}, {"2d1x-3", -6, ""},
	{"2d1×1,000", 2000, ""}, {"max(1,100)", 100, ""}, {"\u00a02d1\t+\n1 ", 3, ""},
	{"2d1 ✕ 3\u200b＋1", 7, ""}, {"-2d1", -2, ""}, {"+2d1", 2, ""}, {"1--1", 2, ""}, {"0d6", 0, ""}, {"10-3-2", 5, ""},
	{"7d1/2", 3, ""}, {"-7d1/2", -4, ""}, {"7d1/-2", -4, ""}, {"7d1/2*2", 7, ""}, {"1d1/3+2d1/3", 1, ""}, {"12÷2÷3", 2, ""},
	{"floor(7d1/2)*2", 6, ""}, {"CEIL(7d1/2)", 4, ""}, {"ceil(-7d1/2)", -3, ""}, {"min(5, 2d1, 9)", 2, ""}, {"max(1/3,1/2)*6", 3, ""},
	{"3d1dh1dl1", 1, ""}, {"2d1kh3", 2, ""}, {"2d1dl5", 0, ""}, {"4d1kh", 1, ""}, {"4D1KH3", 3, ""}, {"5d1kh3kl2", 2, ""},
	{"2d1min2", 4, ""}, {"2d1 min3 kh1 + 1", 4, ""}, {"3d1cs>=1+1", 4, ""}, {"3d1cs>1", 0, ""}, {"3d1min5cs>=5", 3, ""},
	{"9d1<=7+2", 1, ""}, {"7d1<7", 0, ""}, {"7d1>7", 0, ""}, {"7d1≥7", 1, ""}, {"7d1=7", 1, ""}, {"(2d1≤7)*5", 5, ""}, {"7d1/2<=3", 1, ""},
	{"1d1+2 goblin3", 3, "goblin3"}, {"2d1+1 rad dog 3", 3, "rad dog 3"}, {"2d1 # 1d6 + [x", 2, "1d6 + [x"},
	{"2d1 [fire]", 2, "fire"}, {"1d1 [fire] + 2[acid] bite", 3, "fire, acid, bite"}, {"2d1 xp", 2, "xp"}, {"2d1 x-ray", 2, "x-ray"},
	{"2d1 min", 2, "min"}, {"2d1 rad-dog and/or cat!", 2, "rad-dog and/or cat!"}, {"2d1 10mm (Ana's)", 2, "10mm (Ana's)"},
	{"2d1 khan", 2, "khan"}, {"2d1 r2d2", 2, "r2d2"}, {"2d1 days", 2, "days"}, {"2d1 火", 2, "火"}, {"2d1<=7 dog #3", 1, "dog #3"},
}

func TestFixedRolls(t *testing.T) {
	for _, c := range fixedRolls {
		expr, err := dice.Parse(c.text)
		if err != nil {
			t.Errorf("%s: %v", c.text, err)
			continue
		}
		total, dist := expr.Total(random.Seeded("", "")), mustOdds(t, c.text)
		if total != c.total || dist.P(c.total) != 1 || expr.Min() != c.total || expr.Max() != c.total || expr.Label() != c.label {
			t.Errorf("%s = %d (%d to %d, P %v) %q; want %d %q", c.text, total, expr.Min(), expr.Max(), dist.P(c.total), expr.Label(), c.total, c.label)
		}
	}
}

// The place that an error should point at is between « and ».
var faults = []struct{ marked, says, fix string }{
	{"«»", "such as 3 or 2d6", ""},
	{"2d6+«»", "should come here", ""},
	{"«fire»", "cannot start a value", ""},
	{"«dog»", "cannot start a value", ""},
	{"2d6*«*»2", "cannot start a value", ""},
	{"«(-2)»d6", "plain whole number", ""},
	{"2d«(»6)", "plain whole number", ""},
	{"1d«0»", "at least 1 side", ""},
	{"1d«1000001»", "1,000,000", ""},
	{"1d6«/0»", "divide by zero", ""},
	{"1d6«/(1d4-1)»", "divide by zero", ""},
	{"1d6«/(1d6/7>=1)»", "divide by zero", ""},
	{"«2d1!»", "never end", ""},
	{"«2d6!<=7»", "never end", ""},
	{"«1d2r1!»", "never end", ""},
	{"«1d3r1r2r3»", "never end", ""},
	{"«500000d6»", "10,000", ""},
	{"«99999999999999999999999d6»", "10,000", ""},
	{"6000d6+«6000d6»", "10,000", ""},
	{"«1d1000000r>1»", "10,000", ""},
	{"«99999999999999999999»", "too large", ""},
	{"1d1000000*1d1000000«*1d1000000»", "too large", ""},
	{"(«(»1d6+2", "never closed", "((1d6+2))"},
	{"2*«(»1d6+2", "never closed", "2*(1d6+2)"},
	{"1d6«)»", "never opened", "1d6"},
	{"max(1d6«)»", "two values", ""},
	{"floor(1d6«,»2)", "operator or )", ""},
	{"1d6×«1.5»", "3/2", "1d6×(3/2)"},
	{"1<2«<»3", "one test", ""},
	{"4d6«k3»", "not a modifier", "4d6kh3"},
	{"4d6«d1»", "not a modifier", "4d6dl1"},
	{"2d6«fire»", "not a modifier", "2d6 fire"},
	{"2d6«rads»", "not a modifier", "2d6 rads"},
	{"2d6+1«fire»", "space before a label", "2d6+1 fire"},
	{"2d6!«!»", "already have", "2d6!"},
	{"2d6«!>»r1", "needs a plain number", ""},
	{"2d6«r»", "needs a plain number", ""},
	{"5d6«cs>=»(1+2)", "needs a plain number", ""},
	{"2d6min5«max2»", "above its max", ""},
	{"2d6+1 «r1»", "straight after its dice", ""},
	{"2d6 fire «kh1»", "straight after its dice", ""},
	{"1d6 fire «+» 2", "square brackets", "1d6 [fire] + 2"},
	{"1d6 fire«-»2", "square brackets", "1d6 [fire] -2"},
	{"1d6 caps «x10»", "square brackets", "1d6 [caps] x10"},
	{"1d6 and «2d4»", "cannot hold dice", "1d6 # and 2d4"},
	{"1d6 «2d4»", "operator such as +", "1d6+2d4"},
	{"2d6 «3»", "operator such as +", "2d6+3"},
	{"2 «d6»", "without spaces", "2d6"},
	{"2d «8»", "without spaces", "2d8"},
	{"2«(»1d6)", "operator", "2*(1d6)"},
	{"2d6« min 2»", "without spaces", "2d6min2"},
	{"4d6kh «3»", "without spaces", "4d6kh3"},
	{"1d6 [fire] «2»", "operator such as +", "1d6 [fire]+2"},
	{"2d6«=<»7", "goes second", "2d6<=7"},
	{"2d6 «!= 7»", "not equal", ""},
	{"2d6 «½»", "not dice notation", ""},
	{"2d6 «＜» 7", "not dice notation", ""},
	{"2d6«^»2", "not dice notation", ""},
	{"2d6 «[fire»", "never closed", "2d6 [fire]"},
	{strings.Repeat("(", 33) + "«1»" + strings.Repeat(")", 33), "32 levels", ""},
	{strings.Repeat("-", 33) + "«-»1", "32 levels", ""},
	{strings.Repeat("1+", 250) + "«1»", "500 characters", ""},
}

var unmark = strings.NewReplacer("«", "", "»", "")

func TestErrorsPointAndAdvise(t *testing.T) {
	for _, c := range faults {
		text := unmark.Replace(c.marked)
		_, err := dice.Parse(text)
		fault, ok := errors.AsType[*dice.Error](err)
		if !ok {
			t.Errorf("%s was not refused", text)
			continue
		}
		marked := text[:fault.Start] + "«" + text[fault.Start:fault.End] + "»" + text[fault.End:]
		if marked != c.marked || !strings.Contains(fault.Message, c.says) || fault.Fix != c.fix {
			t.Errorf("%s: %s Fix %q; want %+v", marked, fault.Message, fault.Fix, c)
		}
	}
}

func TestColumnCountsCharacters(t *testing.T) {
	if _, err := dice.Parse("2×−?"); err == nil || !strings.HasPrefix(err.Error(), "column 4: ") {
		t.Errorf("got %v", err)
	}
}

func TestSuggestions(t *testing.T) {
	for text, want := range map[string]string{
		"5d6>=5": "5d6cs>=5", "10d10 > 7 shots": "10d10cs>7 shots", "4d6<3": "4d6cs<3", "2d6!>=8": "(2d6!)>=8",
		"2d6<=5": "", "2d6>=7": "", "1d20>=11": "", "5d6cs>=5>=2": "", "5d6+1>=5": "", "3d6!>=5": "",
	} {
		if got, _ := dice.MustParse(text).Suggestion(); got.Text != want {
			t.Errorf("%s suggests %q, want %q", text, got.Text, want)
		}
	}
}

func TestOtherSpellings(t *testing.T) {
	for text, plain := range map[string]string{
		"4D6KH3": "4d6kh3", "2D": "2d6", "1d+4": "1d6+4", "d%": "1d100", "2d6 r1": "2d6r1", "4df": "4dF",
		"1d6!-1": "(1d6!)-1", "2Dx10": "2d6*10", "4d6kh3r1": "4d6r1kh3", "2d6! >= 5": "(2d6!)>=5",
	} {
		if got, want := dice.MustParse(text).Words(), dice.MustParse(plain).Words(); unbracket.Replace(got) != unbracket.Replace(want) {
			t.Errorf("%s means %q, want %q", text, got, want)
		}
	}
}

var unbracket = strings.NewReplacer("(", "", ")", "")

func TestText(t *testing.T) {
	const stored = `{"Damage":"2d6×20 caps","None":""}`
	var row struct{ Damage, None dice.Expr }
	if err := json.Unmarshal([]byte(stored), &row); err != nil || !row.None.IsZero() || row.Damage.Notation() != "2d6×20" {
		t.Fatalf("read %+v, %v", row, err)
	}
	if again, _ := json.Marshal(row); string(again) != stored {
		t.Errorf("wrote %s", again)
	}
}

func TestFind(t *testing.T) {
	for _, marked := range []string{
		"Roll «2d6», then «1d6+4»; pay «2d6×20» caps or roll «d%».",
		"It deals «1d6 + 2» («1d4» at range) for «2D» rounds, «1d+4»/turn.",
		"Take «1d6»! Or «4d6kh3», «3d6!>=5», «10+2d6», «(1d4+2)×3», «1d6/2» and «2d6×1,000».",
		"From «1d4»–«1d6», or «1d6»/«1d8» – 3 of them — «d20»—4.",
		"Level 3 - «2d6» -1 to hit, «1d6−1» and «1d10»×1.5.",
		"No dice: and 3days, 2nd, add6, d, 3 + 4, 1.5d6, 1d0, r2d2, id_d6, 2d6s.",
	} {
		text, got, at := unmark.Replace(marked), "", 0
		for _, span := range dice.Find(text) {
			got, at = got+text[at:span.Start]+"«"+text[span.Start:span.End]+"»", span.End
		}
		if got += text[at:]; got != marked {
			t.Errorf("found %s\n want %s", got, marked)
		}
	}
}
