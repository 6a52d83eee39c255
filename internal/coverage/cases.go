package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// parityCase is what the text of an app.ts shows.
type parityCase struct {
	// packages holds those that it imports.
	packages map[string]bool
	// made holds "package.Class" for each that it calls new on.
	made  map[string]bool
	words map[string]bool
}

var (
	importPattern = regexp.MustCompile(`import \* as (\w+) from 'aws-cdk-lib/aws-([\w-]+)'`)
	aliasPattern  = regexp.MustCompile(`\baws_(\w+) as (\w+)`)
	classPattern  = regexp.MustCompile(`(new )?\b(\w+)\.([A-Z]\w+)`)
	keyPattern    = regexp.MustCompile(`[{,]\s*(\w+)\s*[:,}]`)
)

func readCases(dir string) ([]parityCase, error) {
	files, err := filepath.Glob(filepath.Join(dir, "*", "app.ts"))
	if err != nil {
		return nil, err
	}
	var cases []parityCase
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		cases = append(cases, parseCase(string(text)))
	}
	return cases, nil
}

func parseCase(text string) parityCase {
	c := parityCase{map[string]bool{}, map[string]bool{}, map[string]bool{}}
	packages := map[string]string{}
	for _, match := range importPattern.FindAllStringSubmatch(text, -1) {
		packages[match[1]] = strings.ReplaceAll(match[2], "-", "")
		c.packages[packages[match[1]]] = true
	}
	for _, match := range aliasPattern.FindAllStringSubmatch(text, -1) {
		packages[match[2]] = strings.ReplaceAll(match[1], "_", "")
		c.packages[packages[match[2]]] = true
	}
	for _, match := range classPattern.FindAllStringSubmatch(text, -1) {
		class := packages[match[2]] + "." + match[3]
		c.made[class] = c.made[class] || match[1] != ""
	}
	// Doubled commas let neighbouring shorthand keys, as in {a, b}, both match.
	for _, match := range keyPattern.FindAllStringSubmatch(strings.ReplaceAll(text, ",", ",,"), -1) {
		c.words[match[1]] = true
	}
	return c
}
