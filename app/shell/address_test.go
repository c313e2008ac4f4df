package shell

import (
	"slices"
	"testing"
)

func TestAddressesAreReadRelativeToThePage(t *testing.T) {
	here := address{"/dice/", "q=3d6", "chart"}
	for text, want := range map[string]address{
		"/2145/combat":            {path: "/2145/combat/"},
		"/2145/index.html?a=1#%2": {"/2145/", "a=1", "%2"},
		"/":                       {path: "/"},
		"#table":                  {"/dice/", "q=3d6", "table"},
		"?q=d20":                  {path: "/dice/", query: "q=d20"},
		"?":                       {path: "/dice/"},
	} {
		if got := parseAddress(text, here); got != want {
			t.Errorf("%q gives %+v, want %+v", text, got, want)
		}
	}
}

func TestAQueryKeepsRepeatsAndStrayPercentSigns(t *testing.T) {
	got := address{query: "q=2d6%2B1&other=1&q=d%&q=a+b"}.values("q")
	if want := []string{"2d6+1", "d%", "a b"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
