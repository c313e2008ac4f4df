package main

import (
	"encoding/json"
	"reflect"

	"wasteland/app/book"
	"wasteland/app/site"
	"wasteland/rules/data"
	"wasteland/rules/table"
)

// addOpenData publishes each book's tables with their JSON Schema.
func addOpenData(files output, env *book.Env) error {
	for _, b := range env.Books {
		files["data/"+b.ID+".json"] = env.ReadBook(b.ID, site.DataFile)
		schema, err := json.MarshalIndent(bookSchema(b.ID, b.NewData()), "", "  ")
		if err != nil {
			return err
		}
		files["data/"+b.ID+".schema.json"] = append(schema, '\n')
	}
	return nil
}

// jsonSchema is the part of JSON Schema 2020-12 that column tags can express.
type jsonSchema struct {
	Dialect     string                 `json:"$schema,omitempty"`
	Title       string                 `json:"title,omitempty"`
	Description string                 `json:"description,omitempty"`
	Type        string                 `json:"type"`
	Notation    string                 `json:"x-notation,omitempty"`
	Table       string                 `json:"x-table,omitempty"`
	Pattern     string                 `json:"pattern,omitempty"`
	Enum        []string               `json:"enum,omitempty"`
	Minimum     *int                   `json:"minimum,omitempty"`
	Maximum     *int                   `json:"maximum,omitempty"`
	Items       *jsonSchema            `json:"items,omitempty"`
	Required    []string               `json:"required,omitempty"`
	Properties  map[string]*jsonSchema `json:"properties,omitempty"`
	Others      *bool                  `json:"additionalProperties,omitempty"`
}

func bookSchema(id string, set data.Set) *jsonSchema {
	schema := columnSchema(data.Schema(set))
	schema.Dialect = "https://json-schema.org/draft/2020-12/schema"
	schema.Title = "Wasteland Field Manual: the tables of /" + id + "/"
	schema.Description = `"x-table" names the table whose row ids a string holds. "x-notation" marks a string as dice or as a range of totals.`
	schema.Required = nil // a table with no rows has no file
	for _, rows := range schema.Properties {
		rows.Items.Properties["id"].Pattern = "^[a-z0-9-]{1,80}$"
	}
	return schema
}

func columnSchema(column data.Column) *jsonSchema {
	schema := &jsonSchema{Title: column.Label, Description: column.Help}
	switch column.Kind {
	case data.Text:
		schema.Type, schema.Enum, schema.Table = "string", column.Enum, column.Ref
	case data.Notation:
		schema.Type, schema.Notation = "string", "dice"
		if column.Type == reflect.TypeFor[table.Range]() {
			schema.Notation = "range"
		}
	case data.Number:
		schema.Type, schema.Minimum, schema.Maximum = "integer", column.Min, column.Max
	case data.Flag:
		schema.Type = "boolean"
	case data.List:
		schema.Type, schema.Items = "array", columnSchema(*column.Element)
		schema.Items.Title, schema.Items.Description = "", ""
	case data.Group:
		schema.Type, schema.Others, schema.Properties = "object", new(false), map[string]*jsonSchema{}
		for _, field := range column.Columns {
			if schema.Properties[field.Name] = columnSchema(field); field.Required {
				schema.Required = append(schema.Required, field.Name)
			}
		}
	}
	return schema
}
