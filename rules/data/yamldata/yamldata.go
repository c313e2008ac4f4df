// Package yamldata reads a book's data tables from its YAML files. Only the
// build and tests use it: the browser gets JSON.
package yamldata

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"wasteland/rules/data"
)

// Files is the folder of tables that Load read.
type Files struct {
	Tables data.Tables
	dir    string
	rows   map[string][]*yaml.Node
}

// Load reads every table in dir into set. Each fault names its file and line.
func Load(dir string, set data.Set) (*Files, error) {
	paths, err := filepath.Glob(filepath.Join(dir, "*.yaml"))
	if err != nil {
		return nil, err
	}
	files := &Files{Tables: data.Tables{}, dir: dir, rows: map[string][]*yaml.Node{}}
	schema := data.Schema(set)
	var faults []error
	for _, path := range paths {
		faults = append(faults, files.read(path, schema))
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	for _, problem := range data.Decode(files.Tables, set) {
		faults = append(faults, files.Locate(problem))
	}
	return files, errors.Join(faults...)
}

func (f *Files) read(path string, schema data.Column) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var rows []yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var more []yaml.Node // A line of --- starts another list.
		if err := decoder.Decode(&more); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		rows = append(rows, more...)
	}
	name := strings.TrimSuffix(filepath.Base(path), ".yaml")
	table, _ := schema.Column(name)
	f.Tables[name] = []json.RawMessage{}
	for i := range rows {
		readAsWritten(&rows[i], table.Element)
		var fields any
		if err := rows[i].Decode(&fields); err != nil {
			return fmt.Errorf("%s:%d: %w", path, rows[i].Line, err)
		}
		encoded, err := json.Marshal(fields)
		if err != nil {
			return fmt.Errorf("%s:%d: column names must be text: %w", path, rows[i].Line, err)
		}
		f.Tables[name] = append(f.Tables[name], encoded)
		f.rows[name] = append(f.rows[name], &rows[i])
	}
	return nil
}

// readAsWritten stops YAML from reading the pistol named 1911, the calibre
// .22 or the range 07 as numbers, and the number 010 as octal.
func readAsWritten(node *yaml.Node, column *data.Column) {
	if column == nil {
		return
	}
	switch node.Kind {
	case yaml.ScalarNode:
		if (column.Kind == data.Text || column.Kind == data.Notation) && node.Tag != "!!null" {
			node.Tag = "!!str"
		} else if number, err := strconv.Atoi(node.Value); err == nil && column.Kind == data.Number {
			node.Tag, node.Value = "!!int", strconv.Itoa(number)
		}
	case yaml.SequenceNode:
		for _, element := range node.Content {
			readAsWritten(element, column.Element)
		}
	case yaml.MappingNode:
		for i := 0; i < len(node.Content); i += 2 {
			if field, known := column.Column(node.Content[i].Value); known {
				readAsWritten(node.Content[i+1], &field)
			}
		}
	default:
	}
}

// Locate words a problem with the file and line that it stands on.
func (f *Files) Locate(problem data.Problem) error {
	line := 1
	for position, row := range f.rows[problem.Table] {
		id := child(row, "id")
		if problem.Row != "#"+strconv.Itoa(position+1) && (id == nil || id.Value != problem.Row) {
			continue
		}
		for step := range strings.SplitSeq(problem.Field, ".") {
			if next := child(row, step); next != nil {
				row = next
			}
		}
		line = row.Line
	}
	return fmt.Errorf("%s:%d: %w", filepath.Join(f.dir, problem.Table+".yaml"), line, problem)
}

func child(node *yaml.Node, step string) *yaml.Node {
	if index, err := strconv.Atoi(step); err == nil && node.Kind == yaml.SequenceNode && index < len(node.Content) {
		return node.Content[index]
	}
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		if node.Content[i].Value == step {
			return node.Content[i+1]
		}
	}
	return nil
}
