package shell

import (
	"strings"
	"testing"
)

func FuzzAddress(f *testing.F) {
	for _, text := range []string{"/2145/index.html?a=1&a=%#%2", "?q=d%", "#top", "/"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		a := parseAddress(text, address{path: "/dice/", query: "q=1"})
		a.values("a")
		if again := parseAddress(a.path+"?"+a.query+"#"+a.fragment, address{}); again != a || !strings.HasSuffix(a.path, "/") {
			t.Errorf("%q gives %+v, and then %+v", text, a, again)
		}
	})
}
