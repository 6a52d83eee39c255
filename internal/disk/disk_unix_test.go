//go:build unix

package disk_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/cairn-cdk/cairn/internal/disk"
)

func TestReplaceKeepsLinkAndPermissions(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "private é.json"), filepath.Join(dir, "link.json")
	if err := errors.Join(os.WriteFile(file, []byte("old"), 0o600), os.Symlink(file, link), disk.Replace(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(file); string(got) != "new" {
		t.Errorf("the link's target holds %q, %v, want new", got, err)
	}
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v, want mode 0600", info, err)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 2 {
		t.Errorf("the folder has %v, want two files", entries)
	}
}

func TestWhoWaits(t *testing.T) {
	for name, c := range map[string]struct {
		first, second disk.Use
		waits         bool
	}{
		"two readers":         {disk.Read, disk.Read, false},
		"writer after reader": {disk.Read, disk.Write, true},
		"reader after writer": {disk.Write, disk.Read, true},
		"two writers":         {disk.Write, disk.Write, true},
	} {
		t.Run(name, func(t *testing.T) {
			dir, waited := t.TempDir(), false
			first, err := disk.Hold(t.Context(), dir, c.first, func() { t.Error("the first one waits") })
			if err != nil {
				t.Fatal(err)
			}
			defer first.Release()
			second, err := disk.Hold(t.Context(), dir, c.second, func() { waited = true; first.Release() })
			defer second.Release()
			if err != nil || waited != c.waits {
				t.Errorf("waited = %v, %v, want %v", waited, err, c.waits)
			}
		})
	}
}

func TestInterruptEndsTheWait(t *testing.T) {
	dir := t.TempDir()
	first, err := disk.Hold(t.Context(), dir, disk.Write, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer first.Release()
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := disk.Hold(ctx, dir, disk.Write, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}
