package engine_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	bolt "go.etcd.io/bbolt"

	"github.com/cairn-cdk/cairn/internal/engine"
)

// simState returns the folder of a closed state that holds the stack Shop.
func simState(t *testing.T) string {
	dir := t.TempDir()
	e, err := engine.Open(dir, engine.Options{})
	simCheck(t, err)
	_, err = simEnv(e).CreateStack(engine.CreateStackInput{StackName: "Shop", TemplateBody: simChain(3)})
	simCheck(t, errors.Join(err, e.Close()))
	return dir
}

func TestUnreadableStateIsRefusedAndLeftUntouched(t *testing.T) {
	page := os.Getpagesize()
	rewrite := func(change func([]byte) []byte) func(string) error {
		return func(path string) error {
			data, err := os.ReadFile(path)
			return errors.Join(err, os.WriteFile(path, change(data), 0o600))
		}
	}
	transact := func(change func(*bolt.Tx) error) func(string) error {
		return func(path string) error {
			db, err := bolt.Open(path, 0o600, nil)
			if err != nil {
				return err
			}
			return errors.Join(db.Update(change), db.Close())
		}
	}
	const damaged = "the state is damaged, and was left untouched"
	for name, c := range map[string]struct {
		spoil func(path string) error
		want  string
	}{
		"newer":        {transact(func(tx *bolt.Tx) error { return tx.Bucket([]byte("meta")).Put([]byte("format"), []byte("99")) }), `has format "99"`},
		"not ours":     {transact(func(tx *bolt.Tx) error { return tx.DeleteBucket([]byte("meta")) }), damaged},
		"another file": {rewrite(func([]byte) []byte { return bytes.Repeat([]byte("text\n"), page) }), damaged},
		"emptied":      {rewrite(func([]byte) []byte { return nil }), damaged},
		"cut short":    {rewrite(func(data []byte) []byte { return data[:3*page] }), damaged},
		"pages zeroed": {rewrite(func(data []byte) []byte { clear(data[2*page:]); return data }), damaged},
		"still JSON":   {rewrite(func(data []byte) []byte { return bytes.ReplaceAll(data, []byte(`"Shop"`), []byte(`"Ship"`)) }), damaged},
		"record lost": {transact(func(tx *bolt.Tx) error {
			c := tx.Bucket([]byte("records")).Cursor()
			c.Last()
			return c.Delete()
		}), damaged},
	} {
		t.Run(name, func(t *testing.T) {
			dir := simState(t)
			path := filepath.Join(dir, "state.db")
			simCheck(t, c.spoil(path))
			before, err := os.ReadFile(path)
			simCheck(t, err)
			if _, err := engine.Open(dir, engine.Options{}); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), path) {
				t.Errorf("error = %v, want one with the path and %q", err, c.want)
			}
			if after, _ := os.ReadFile(path); !bytes.Equal(after, before) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestHeldStateNamesItsHolder(t *testing.T) {
	dir := t.TempDir()
	simOpen(t, dir, engine.Options{})
	_, err := engine.Open(dir, engine.Options{LockWait: time.Millisecond})
	if want := fmt.Sprint("process ", os.Getpid()); !errors.Is(err, engine.ErrStateHeld) || !strings.Contains(err.Error(), want) {
		t.Errorf("error = %v, want ErrStateHeld with %q", err, want)
	}
}

func TestOperationStoppedAtAnyStepEndsTheSameWay(t *testing.T) {
	// run stops a failing update after some steps, and opens the state again.
	run := func(t *testing.T, steps int) (stopped engine.Status, account simAccount) {
		dir := simState(t)
		synctest.Test(t, func(t *testing.T) {
			e, err := engine.Open(dir, engine.Options{Pace: time.Second})
			simCheck(t, err)
			simCheck(t, simEnv(e).InjectFault(engine.Fault{StackName: "Shop", LogicalID: "R4", Action: engine.ActionCreate}))
			_, err = simEnv(e).UpdateStack(engine.UpdateStackInput{StackName: "Shop", TemplateBody: simChain(5)})
			simCheck(t, err)
			time.Sleep(time.Duration(steps)*time.Second + time.Millisecond)
			stopped = simStatus(t, simEnv(e), "Shop")
			simCheck(t, e.Close())
		})
		env := simEnv(simOpen(t, dir, engine.Options{}))
		if got, want := simStatus(t, env, "Shop"), engine.UpdateRollbackComplete; got != want {
			t.Errorf("stopped in %s: status = %s, want %s", stopped, got, want)
		}
		return stopped, simSnapshot(t, env)
	}
	want := simSnapshot(t, simEnv(simOpen(t, simState(t), engine.Options{})))
	for steps := 0; !t.Failed(); steps++ {
		stopped, got := run(t, steps)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("stopped in %s: the account differs (-want +got):\n%s", stopped, diff)
		}
		if stopped == engine.UpdateRollbackComplete {
			break
		}
	}
}
