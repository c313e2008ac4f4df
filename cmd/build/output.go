package main

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"wasteland/app/site"
)

// output is the built site: each file's content by its path, with no leading slash.
type output map[string][]byte

func fingerprint(contents ...[]byte) string {
	hash := sha256.New()
	for _, content := range contents {
		hash.Write(content)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

// addHashed adds a file under a name that changes with it, so that browsers
// may keep it for ever.
func (o output) addHashed(name string, content []byte) string {
	extension := path.Ext(name)
	hashed := "assets/" + strings.TrimSuffix(name, extension) + "." + fingerprint(content) + extension
	o[hashed] = content
	return hashed
}

// compactJSON leaves < and > as they are, which halves the size of compiled prose.
func compactJSON(value any) []byte {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // Only our own plain structs come here.
	}
	return []byte(text.String())
}

// write replaces an earlier build, and refuses to empty any other folder.
func (o output) write(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		for _, ours := range []string{site.IndexFile, workerFile} {
			if _, err := os.Stat(filepath.Join(dir, ours)); err != nil {
				return fmt.Errorf("%s holds files that are not an earlier build; empty it or choose another -out", dir)
			}
		}
		for _, entry := range entries {
			if strings.HasPrefix(entry.Name(), ".") {
				continue // Such as the .git of a publishing branch.
			}
			if err := os.RemoveAll(filepath.Join(dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	for name, content := range o {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
