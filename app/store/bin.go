package store

// Bin returns the headers of deleted and replaced records, latest first.
func (s *Store) Bin() []Header { return s.list(binPrefix) }

// Delete moves a record to the bin, and returns its header there for Restore.
func (s *Store) Delete(kind, id string) Header {
	r, ok := s.Get(kind, id)
	if !ok {
		return Header{}
	}
	binned := s.toBin(r, Deleted)
	s.announce(r.key)
	return binned
}

// Discard removes a record for good. It is for a draft that has served its turn.
func (s *Store) Discard(kind, id string) { s.Purge(Header{key: liveKey(kind, id)}) }

// Purge removes records in the bin for good.
func (s *Store) Purge(headers ...Header) {
	for _, h := range headers {
		s.remove(h.key)
	}
	s.Retry()
	for _, h := range headers {
		s.announce(h.key)
	}
}

// Restore takes a record out of the bin. One that holds its id goes in instead.
func (s *Store) Restore(h Header) {
	r, ok := s.Open(h)
	if !ok {
		return
	}
	s.makeWayFor(r)
	s.bringBack(r)
}

// RestoreCopy takes a record out of the bin under a new id.
func (s *Store) RestoreCopy(h Header) {
	r, ok := s.Open(h)
	if !ok {
		return
	}
	r.ID = s.newID()
	s.bringBack(r)
}

func (s *Store) bringBack(binned Record) {
	key := liveKey(binned.Kind, binned.ID)
	s.move(binned.key, key, binned.text())
	s.announce(key)
}

// SetAside puts in the bin a record that was never saved, such as a part cut
// out of a larger one, and returns its header there.
func (s *Store) SetAside(r Record, reason Reason) Header {
	h := s.copyToBin(r, reason)
	s.announce(h.key)
	return h
}

// makeWayFor keeps in the bin what r is about to displace.
func (s *Store) makeWayFor(r Record) {
	old, ok := s.Get(r.Kind, r.ID)
	switch _, onlyInMemory := s.unsaved[old.key]; {
	case onlyInMemory:
		s.toBin(old, Replaced)
	case ok:
		s.copy(old.key, s.inBin(old, Replaced).key, old.text())
	}
}

func (s *Store) toBin(r Record, reason Reason) Header {
	h := s.inBin(r, reason)
	s.move(r.key, h.key, r.text())
	return h
}

func (s *Store) copyToBin(r Record, reason Reason) Header {
	h := s.inBin(r, reason)
	s.write(h.key, r.text())
	return h
}

// inBin gives a record its header in the bin.
func (s *Store) inBin(r Record, reason Reason) Header {
	r.Binned = Binned{reason, s.now()}
	r.key = binKey(r.Header, s.newID())
	return r.Header
}
