package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/andybalholm/brotli"
)

// server serves the built site as Netlify would: same headers, same
// redirects, compressed.
type server struct {
	base    string
	headers []headerRule

	mutex   sync.Mutex
	files   map[string]*servedFile
	rebuilt chan struct{}
}

type headerRule struct {
	For    string
	Values map[string]string
}

type servedFile struct {
	plain, brotli, gzip func() []byte
	tag                 func() string
}

func newServer(base string, files output) (*server, error) {
	var netlify struct{ Headers []headerRule }
	if _, err := toml.DecodeFile("netlify.toml", &netlify); err != nil {
		return nil, err
	}
	s := &server{base: base, headers: netlify.Headers, rebuilt: make(chan struct{})}
	s.publish(files)
	return s, nil
}

// publish swaps in a new build, and wakes the browsers that wait for one.
func (s *server) publish(files output) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	served := map[string]*servedFile{}
	for name, content := range files {
		if served[name] = s.files[name]; served[name] == nil || !bytes.Equal(served[name].plain(), content) {
			served[name] = newServedFile(content)
		}
	}
	s.files = served
	close(s.rebuilt)
	s.rebuilt = make(chan struct{})
}

func newServedFile(content []byte) *servedFile {
	compressed := func(open func(io.Writer) io.WriteCloser) func() []byte {
		return sync.OnceValue(func() []byte {
			var buffer bytes.Buffer
			writer := open(&buffer)
			_, _ = writer.Write(content) // A buffer takes every write.
			_ = writer.Close()
			return buffer.Bytes()
		})
	}
	return &servedFile{
		plain:  func() []byte { return content },
		brotli: compressed(func(w io.Writer) io.WriteCloser { return brotli.NewWriterLevel(w, 5) }),
		gzip:   compressed(func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }),
		tag:    sync.OnceValue(func() string { return `W/"` + fingerprint(content) + `"` }),
	}
}

func (s *server) listen(addr string) error {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with -addr", err)
	}
	fmt.Printf("Serving http://%s%s\n", listener.Addr(), s.base)
	return (&http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	files, rebuilt := s.files, s.rebuilt
	s.mutex.Unlock()
	name, within := strings.CutPrefix(r.URL.Path, s.base)
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	switch {
	case r.URL.Path == reloadPath:
		announceRebuild(w, r, rebuilt)
	case within && files[name] != nil:
		s.send(w, r, http.StatusOK, name, files[name])
	case within && files[name+"/index.html"] != nil, r.URL.Path+"/" == s.base:
		r.URL.Path += "/"
		http.Redirect(w, r, r.URL.String(), http.StatusMovedPermanently)
	case r.URL.Path == "/":
		http.Redirect(w, r, s.base, http.StatusFound)
	default:
		s.send(w, r, http.StatusNotFound, notFoundFile, files[notFoundFile])
	}
}

func (s *server) send(w http.ResponseWriter, r *http.Request, status int, name string, file *servedFile) {
	header := w.Header()
	header.Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	header.Set("Cache-Control", "public, max-age=0, must-revalidate")
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", file.tag())
	for _, rule := range s.headers {
		prefix, suffix, _ := strings.Cut(rule.For, "*")
		if strings.HasPrefix("/"+name, prefix) && strings.HasSuffix(name, suffix) {
			for key, value := range rule.Values {
				header.Set(key, value)
			}
		}
	}
	if status == http.StatusOK && r.Header.Get("If-None-Match") == file.tag() {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	body := file.plain
	if accepted := r.Header.Get("Accept-Encoding"); strings.Contains(accepted, "br") {
		header.Set("Content-Encoding", "br")
		body = file.brotli
	} else if strings.Contains(accepted, "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = file.gzip
	}
	header.Set("Content-Length", fmt.Sprint(len(body())))
	w.WriteHeader(status)
	_, _ = w.Write(body()) // The browser may have gone.
}
