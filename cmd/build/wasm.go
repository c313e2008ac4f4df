package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"

	"wasteland/cmd/build/postlink"
)

// cacheDir is relative and fixed, because the path of go-app's copy is embedded in the wasm.
const cacheDir = ".cache"

// Inlining grows the wasm, so it is kept for the standard library and for the
// packages with hot loops. The later pattern wins.
var (
	notInlined = []string{"wasteland/...", "github.com/...", "time", "reflect", "fmt"}
	inlined    = []string{
		"wasteland/rules/data", "wasteland/rules/random", "wasteland/rules/dice", "wasteland/rules/odds", "wasteland/rules/settlements/townmap",
		"wasteland/rules/w2145", "wasteland/rules/w2145/combat", "wasteland/rules/w2145/lab",
		"wasteland/app/search/index", "wasteland/app/ui",
	}
)

func compileWasm() ([]byte, error) {
	modfile, err := slimGoApp()
	if err != nil {
		return nil, err
	}
	const file = cacheDir + "/app.wasm"
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-modfile", modfile, "-o", file}
	for _, pattern := range notInlined {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	build := exec.Command("go", append(args, "./app/wasm")...)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if messages, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("compiling the wasm: %w\n%s", err, messages)
	}
	module, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return postlink.Rewrite(module)
}

func goCommand(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Stderr = os.Stderr
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w (run the build from the project's root)", strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(printed)), nil
}
