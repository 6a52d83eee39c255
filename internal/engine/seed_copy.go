package engine

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/store"
)

type stateCopy struct {
	Records []store.Record
	Blobs   map[string][]byte
}

// uncopiedTables hold faults, which a rehearsal must not meet, and history,
// which it does not read.
var uncopiedTables = []string{"fault", "events", "operation", "change-set", "changes", "drift-detection", "upload"}

func tableOf(scope string) string {
	table, _, _ := strings.Cut(scope, "/")
	return table
}

// CopyState returns all that decides how a deployment would go, for
// [Stage.Restore]. Objects that no template could include lose their content.
func (e *Engine) CopyState() ([]byte, error) {
	return view(e.Environment("", ""), func(t *txn) ([]byte, error) {
		state := stateCopy{
			Records: t.Dump(func(scope string) bool { return !slices.Contains(uncopiedTables, tableOf(scope)) }),
			Blobs:   map[string][]byte{},
		}
		size, named := 0, namedAssets(state.Records)
		for _, r := range state.Records {
			size += len(r.Scope) + len(r.Name) + len(r.Value) + 16
			bucket, isObject := strings.CutPrefix(r.Scope, "object/")
			if !isObject {
				continue
			}
			o := t.objects(bucket).Get(r.Name)
			if state.Blobs[o.Blob] = nil; mayBeIncluded(o, named) {
				content, err := t.readDocument(bucket, r.Name)
				if err != nil {
					return nil, err
				}
				state.Blobs[o.Blob] = content
			}
		}
		encoded := bytes.NewBuffer(make([]byte, 0, size))
		err := gob.NewEncoder(encoded).Encode(state)
		return encoded.Bytes(), err
	})
}

var assetHash = regexp.MustCompile(`[0-9a-f]{64}`)

// namedAssets returns the hashes in those templates that include files.
func namedAssets(records []store.Record) map[string]bool {
	named := map[string]bool{}
	for _, r := range records {
		if tableOf(r.Scope) == "template" && bytes.Contains(r.Value, []byte("AWS::Include")) {
			for _, hash := range assetHash.FindAll(r.Value, -1) {
				named[string(hash)] = true
			}
		}
	}
	return named
}

// mayBeIncluded passes over the assets of earlier deployments, which pile up.
func mayBeIncluded(o *objectRecord, namedAssets map[string]bool) bool {
	hash := assetHash.FindString(o.Key)
	return o.Size <= maxStoredTemplate && (hash == "" || namedAssets[hash]) &&
		slices.Contains([]string{"", ".json", ".yaml", ".yml", ".template", ".cfn", ".txt"}, strings.ToLower(path.Ext(o.Key)))
}

// Restore fills an empty stage from [Engine.CopyState], and does what a
// deployment would first: it sees the operations under way to their end, and
// deletes the stacks whose creation never succeeded.
func (s *Stage) Restore(encoded []byte) error {
	e := s.engine
	var state stateCopy
	if err := gob.NewDecoder(bytes.NewReader(encoded)).Decode(&state); err != nil {
		return fmt.Errorf("the copy of the state cannot be read: %w", err)
	}
	if err := e.store.Restore(state.Records, state.Blobs); err != nil {
		return err
	}
	if err := e.advanceAll((*run).finish); err != nil {
		return err
	}
	_, err := update(e.Environment("", ""), func(t *txn) (Empty, error) {
		for _, env := range t.environments().All() {
			home := t.in(env.Account, env.Region)
			for _, id := range home.stackIDs().All() {
				home.run(home.stacks().Get(*id)).startAfresh()
			}
		}
		return Empty{}, nil
	})
	return err
}

func (r *run) startAfresh() {
	s := r.stack
	s.Events, s.ChangeSets, s.ExecutedChangeSets = 0, nil, nil
	if s.ParentID == "" && slices.Contains([]Status{ReviewInProgress, RollbackComplete, RollbackFailed}, s.Status) {
		r.begin("DeleteStack", "", operation{}, DeleteInProgress, userInitiated)
		r.finish()
	}
}
