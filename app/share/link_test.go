package share

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"wasteland/app/store"
	"wasteland/app/store/storetest"
)

var heroes = storetest.Heroes()

const page = "https://example.org/sub/saved/receive/#"

func sample(t testing.TB, notes string) (*store.Store, store.Record, string) {
	t.Helper()
	s := storetest.NewDisk().Tab(heroes.Kind)
	var ref store.Ref
	if err := heroes.Save(s, &ref, &storetest.Hero{Name: `Zoë "K" <b> 廃墟 🧟`, HP: 9, Notes: notes}); err != nil {
		t.Fatal(err)
	}
	r, _ := s.Get(heroes.ID, ref.ID)
	fragment, _ := Fragment(r)
	return s, r, fragment
}

func noise(length int) string {
	dice := rand.New(rand.NewPCG(1, 2))
	letters := make([]byte, length)
	for i := range letters {
		letters[i] = alphabet[dice.IntN(len(alphabet))]
	}
	return string(letters)
}

func TestALinkSurvivesBeingPasted(t *testing.T) {
	s, want, fragment := sample(t, "notes")
	for _, text := range []string{
		page + fragment,
		fragment,
		"#" + fragment,
		"Here she is (" + page + fragment + "). Have fun #wasteland",
		" <" + page + fragment[:30] + "\r\n" + fragment[30:] + ">\n",
		page + fragment + " see you",
	} {
		got, err := Read(s, text)
		if err != nil || got[0].Body != want.Body || got[0].Ref != want.Ref || !got[0].Updated.Equal(want.Updated) {
			t.Errorf("%s: %+v, %v", text, got, err)
		}
	}
}

func TestEveryCutAndEveryChangedLetterIsCaught(t *testing.T) {
	s, want, fragment := sample(t, "notes")
	for n := range len(fragment) - 1 {
		if _, err := ReadLink(s, page+fragment[:n]); !errors.Is(err, ErrCutOff) {
			t.Errorf("cut at %d: %v", n, err)
		}
		if got, err := ReadLink(s, page+fragment[:n]+"Q"+fragment[n+1:]); err == nil && got.Body != want.Body {
			t.Errorf("changed at %d: read %s", n, got.Body)
		}
	}
}

func TestBadLinksNameTheirFault(t *testing.T) {
	s, _, _ := sample(t, "")
	link := func(envelope string) string { return page + frame(deflate([]byte(envelope))) }
	for text, want := range map[string]string{
		"https://example.org/#top":                               "not a share link",
		page + "w2.AAAA":                                         "newer version",
		page + mark + noise(300_000):                             "too big",
		link(strings.Repeat(" ", MaxUnpacked+1)):                 "too big",
		link("j test/hero a 9 1 0\n{}"):                          "newer version",
		link("j test/future a 1 1 0\n{}"):                        "newer version",
		link("j test/hero a/b 1 1 0\n{}"):                        "changed on the way",
		link("j test/hero a 2 1 0\n{\"hp\":-1}"):                 "HP is below 0",
		link("j test/hero a 1 1 0\n" + strings.Repeat("[", 1e5)): "nested",
	} {
		if _, err := Read(s, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.70s: got %v, want %q", text, err, want)
		}
	}
}

func TestWhatIsTooBigForALinkIsRefused(t *testing.T) {
	_, r, _ := sample(t, noise(70_000))
	if _, err := Fragment(r); !errors.Is(err, ErrTooBig) {
		t.Fatal(err)
	}
}

func TestAQRCodeLeavesSavedNotesAlone(t *testing.T) {
	s, whole, _ := sample(t, noise(5000))
	hurt, _ := heroes.Record(s, whole.Ref, &storetest.Hero{Name: "Ada", HP: 2, Notes: "theirs"})
	fragment, leavesOut, err := SmallFragment(heroes.Kind, hurt)
	if err != nil || len(leavesOut) != 1 {
		t.Fatal(leavesOut, err)
	}
	records, err := Read(s, page+fragment)
	if err != nil {
		t.Fatal(err)
	}
	s.Import(s.Preview(records))
	if got, _, _ := heroes.Load(s, whole.ID); *got != (storetest.Hero{Name: "Ada", HP: 2, Notes: noise(5000)}) {
		t.Fatalf("%.80v", got)
	}
}

func TestTheLargestSmallFragmentFitsAQRCode(t *testing.T) {
	svg, err := QR(page + strings.Repeat("<", 200) + frame(make([]byte, MaxQR-frameBytes)))
	if err != nil || strings.Count(svg, "<") != 4 {
		t.Fatalf("%.200s, %v", svg, err)
	}
	if _, err := QR(noise(3000)); !errors.Is(err, ErrTooBig) {
		t.Fatal(err)
	}
}

// The fuzzer cannot guess a checksum, so each input is also tried inside a sound frame.
func FuzzRead(f *testing.F) {
	s, _, fragment := sample(f, "notes")
	for _, seed := range []string{page + fragment, "j test/hero a 1 1 0\n{\"life\":3}", "c test/hero a 2 1 0\n\x03Ada"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = Read(s, text)
		if r, err := open(s, text); err == nil && s.Preview([]store.Record{r})[0].Verdict == store.Refused {
			t.Fatalf("opened what cannot be kept: %+v", r)
		}
	})
}

func TestABackupMayComeFencedFromAChat(t *testing.T) {
	const file = `{"format":"wasteland-field-manual","version":1,"records":[{"kind":"k","id":"a","version":1,"data":{}}]}`
	for _, text := range []string{"```json\n" + file + "\n```\n", "```" + file + "```"} {
		if records, err := Read(nil, text); err != nil || len(records) != 1 {
			t.Errorf("%q gave %v: %v", text, records, err)
		}
	}
}
