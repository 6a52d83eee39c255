package runner

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/cairn-cdk/cairn/internal/textfile"
)

// AnswersFile is where a project keeps the answers to its lookups.
const AnswersFile = "cdk.context.json"

// Answer is an entry of [AnswersFile].
type Answer struct {
	Key   string
	Value json.RawMessage
}

// answers is a JSON object that keeps its order, so that a commit shows only what changed.
type answers []Answer

func (list *answers) UnmarshalJSON(text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if first, err := decoder.Token(); err != nil || first != json.Delim('{') {
		return errors.New("the file must hold a JSON object")
	}
	for decoder.More() {
		key, err := decoder.Token()
		answer := Answer{Key: fmt.Sprint(key)}
		if err = errors.Join(err, decoder.Decode(&answer.Value)); err != nil {
			return err
		}
		*list = append(*list, answer)
	}
	return nil
}

func (list answers) MarshalJSON() ([]byte, error) {
	var members [][]byte
	for _, answer := range list {
		key, err := json.Marshal(answer.Key)
		if err != nil {
			return nil, err
		}
		members = append(members, slices.Concat(key, []byte(":"), answer.Value))
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}")), nil
}

// Answers returns the entries of [AnswersFile], in its order.
func (p *Project) Answers() ([]Answer, error) {
	var list answers
	if err := textfile.ReadJSON(p.path(AnswersFile), &list); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return list, nil
}

// SaveAnswers replaces the entries of [AnswersFile].
func (p *Project) SaveAnswers(list []Answer) error {
	return replaceJSON(p.path(AnswersFile), answers(list))
}

func (p *Project) addAnswers(fresh []Answer) error {
	if len(fresh) == 0 {
		return nil
	}
	list, err := p.Answers()
	if err != nil {
		return err
	}
	for _, answer := range fresh {
		list = append(slices.DeleteFunc(list, func(old Answer) bool { return old.Key == answer.Key }), answer)
	}
	return p.SaveAnswers(list)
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
	draft := filepath.Join(filepath.Dir(path), fmt.Sprintf(".%s.%d", filepath.Base(path), os.Getpid()))
	err := os.WriteFile(draft, text.Bytes(), 0o666)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft)
	}
	return err
}
