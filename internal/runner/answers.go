package runner

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/cairn-cdk/cairn/internal/disk"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// AnswersFile is where a project keeps the answers to its lookups.
const AnswersFile = "cdk.context.json"

// Answer is an entry of [AnswersFile].
type Answer = textfile.Member

// Answers returns the entries of [AnswersFile], in its order.
func (p *Project) Answers() ([]Answer, error) {
	var list textfile.Object
	if err := textfile.ReadJSON(p.path(AnswersFile), &list); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return list, nil
}

// RemoveAnswers removes entries from [AnswersFile].
func (p *Project) RemoveAnswers(ctx context.Context, keys []string) error {
	lock, err := disk.Hold(ctx, p.Dir, disk.Write, func() {})
	if err != nil {
		return err
	}
	defer lock.Release()
	return p.changeAnswers(keys, nil)
}

// addAnswers saves what was learned, even after an interrupt.
func (p *Project) addAnswers(ctx context.Context, fresh []Answer) error {
	if len(fresh) == 0 {
		return nil
	}
	// Whoever runs the app holds its output folder already.
	if !sameFolder(p.Dir, p.path(p.Output)) {
		lock, err := disk.Hold(ctx, p.Dir, disk.Write, func() {})
		if err != nil {
			return err
		}
		defer lock.Release()
	}
	var keys []string
	for _, answer := range fresh {
		keys = append(keys, answer.Key)
	}
	return p.changeAnswers(keys, fresh)
}

func sameFolder(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// changeAnswers reads the file anew, to keep what another command has saved meanwhile. It
// keeps the order too, so that a commit shows only what changed.
func (p *Project) changeAnswers(remove []string, add []Answer) error {
	list, err := p.Answers()
	if err != nil {
		return err
	}
	list = slices.DeleteFunc(list, func(old Answer) bool { return slices.Contains(remove, old.Key) })
	if err := replaceJSON(p.path(AnswersFile), textfile.Object(append(list, add...))); err != nil {
		return fmt.Errorf("%s is left as it was: %w", AnswersFile, err)
	}
	return nil
}

// replaceJSON leaves the old file whole if the new one cannot be written.
func replaceJSON(path string, value any) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	return disk.Replace(path, text.Bytes())
}
