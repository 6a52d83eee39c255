package engine

import (
	"sync"

	"github.com/cairn-cdk/cairn/internal/template"
)

// A templateCache saves parsing a template again for each call and step. Its
// keys are digests, so it cannot disagree with the store.
type templateCache struct {
	mu     sync.Mutex
	parsed map[string]*template.Template
	size   int
}

// templateCacheSize is in bytes of source.
const templateCacheSize = 8 << 20

func (c *templateCache) get(id string) *template.Template {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.parsed[id]
}

func (c *templateCache) put(id string, t *template.Template, size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.parsed[id] != nil {
		return
	}
	if c.size += size; c.parsed == nil || c.size > templateCacheSize {
		c.parsed, c.size = map[string]*template.Template{}, size
	}
	c.parsed[id] = t
}

func (c *templateCache) parse(body string) (*template.Template, error) {
	if cached := c.get(digest(body)); cached != nil {
		return cached, nil
	}
	parsed, err := template.Parse([]byte(body))
	if err != nil {
		return nil, parseCause(err)
	}
	return parsed, nil
}
