package homebrew

import (
	"hash/crc32"
	"strconv"
	"strings"
	"unicode"

	"wasteland/rules/data"
)

const maxSlug = 60

// SameName is equal for names that differ only as typists and word processors
// make them differ: in case, spacing, and the style of quotation marks and dashes.
func SameName(name string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case '‘', '’', 'ʼ', '´', '`', '′':
			return '\''
		case '“', '”':
			return '"'
		case '–', '—':
			return '-'
		}
		return r
	}, strings.ToLower(strings.Join(strings.Fields(name), " ")))
}

// Slug makes an id of a name. Where that drops letters, as in "Zoë" or "廃墟",
// a checksum keeps different names apart.
func Slug(name string) string {
	name = SameName(name)
	if data.IsID(name) {
		return name
	}
	plain := func(r rune) bool { return 'a' <= r && r <= 'z' || '0' <= r && r <= '9' }
	words := strings.FieldsFunc(strings.ReplaceAll(name, "'", ""), func(r rune) bool { return !plain(r) })
	slug := strings.Join(words, "-")
	lossy := strings.ContainsFunc(name, func(r rune) bool { return !plain(r) && unicode.In(r, unicode.L, unicode.N, unicode.So) })
	if lossy || slug == "" || len(slug) > maxSlug {
		sum := strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(name))), 36)
		slug = strings.TrimPrefix(slug[:min(len(slug), maxSlug)]+"-"+sum, "-")
	}
	return slug
}

// FreeID returns an id for a new row that is none of those that taken reports.
func FreeID(name string, taken func(id string) bool) string {
	slug := Slug(name)
	id := slug
	for n := 2; taken(id); n++ {
		id = slug[:min(len(slug), maxSlug+10)] + "-" + strconv.Itoa(n)
	}
	return id
}
