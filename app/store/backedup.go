package store

import (
	"strconv"
	"strings"
	"time"
)

// Under lastBackupKey is the time of the last backup, then the checksum of each
// record in it, with spaces between.
const (
	lastBackupKey   = "last-backup"
	fingerprintBase = 36
)

// BackedUp notes that the user has just been handed a Backup.
func (s *Store) BackedUp() {
	note := []string{strconv.FormatInt(s.now().Unix(), 10)}
	for _, h := range s.All() {
		note = append(note, strconv.FormatUint(uint64(h.sum), fingerprintBase))
	}
	// Without room for the note, the user is only reminded too soon.
	_ = s.backend.Set(lastBackupKey, strings.Join(note, " "))
	s.announce("")
}

// NotBackedUp counts the records that the last backup does not hold as they are.
// Dates would not tell, since an import keeps its sender's.
func (s *Store) NotBackedUp() (count int) {
	note, _ := s.backend.Get(lastBackupKey)
	held := make(map[uint64]bool, strings.Count(note, " "))
	for fingerprint := range strings.SplitSeq(note, " ") {
		if sum, err := strconv.ParseUint(fingerprint, fingerprintBase, 32); err == nil {
			held[sum] = true
		}
	}
	for _, h := range s.Live() {
		if !held[uint64(h.sum)] {
			count++
		}
	}
	return count
}

// LastBackup returns when BackedUp was last called, or the zero time.
func (s *Store) LastBackup() time.Time {
	note, _ := s.backend.Get(lastBackupKey)
	text, _, _ := strings.Cut(note, " ")
	if seconds, err := strconv.ParseInt(text, 10, 64); err == nil {
		return time.Unix(seconds, 0).UTC()
	}
	return time.Time{}
}
