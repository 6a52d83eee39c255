package manual_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/manual"
)

var repository = os.DirFS("../..")

func readPages(t *testing.T) []manual.Page {
	t.Helper()
	pages, err := manual.Read(repository)
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

var (
	codeSpan    = regexp.MustCompile("`[^`]*`")
	linkTarget  = regexp.MustCompile(`\]\(([^)]*)\)`)
	heading     = regexp.MustCompile(`^#+ (.+)`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

// anchors returns the names that GitHub gives to the page's headings.
func anchors(page manual.Page) map[string]bool {
	names, seen := map[string]bool{}, map[string]int{}
	for _, line := range page.Prose {
		if match := heading.FindStringSubmatch(line); match != nil {
			name := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-")
			if seen[name]++; seen[name] > 1 {
				name += "-" + strconv.Itoa(seen[name]-1)
			}
			names[name] = true
		}
	}
	return names
}

func TestLinksResolveAndReadmeListsEveryPage(t *testing.T) {
	pages := readPages(t)
	anchorsOf, listed := map[string]map[string]bool{}, map[string]bool{"README.md": true}
	for _, page := range pages {
		anchorsOf[page.Path] = anchors(page)
	}
	for _, page := range pages {
		for i, line := range page.Prose {
			for _, link := range linkTarget.FindAllStringSubmatch(codeSpan.ReplaceAllString(line, ""), -1) {
				if strings.HasPrefix(link[1], "https://") {
					continue
				}
				file, anchor, hasAnchor := strings.Cut(link[1], "#")
				target := page.Path
				if file != "" {
					target = path.Join(path.Dir(page.Path), file)
				}
				if _, err := fs.Stat(repository, target); err != nil {
					t.Errorf("%s:%d: %v", page.Path, i+1, err)
				} else if hasAnchor && !anchorsOf[target][anchor] {
					t.Errorf("%s:%d: %s has no heading #%s", page.Path, i+1, target, anchor)
				}
				listed[target] = listed[target] || page.Path == "README.md"
			}
		}
	}
	for _, page := range pages {
		if !listed[page.Path] {
			t.Errorf("README.md has no link to %s", page.Path)
		}
	}
}
