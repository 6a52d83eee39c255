package main

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

const droppedDoc = "Deprecated: AWS's specification no longer has it."

// keepReleased restores in next each released name that is pinned. It fails if
// any other would vanish or change, or if a pin is not needed.
func keepReleased(next, released api, pins []string) error {
	k := keeper{next: next, pins: pins, used: map[string]bool{}, byName: map[string]*decl{}}
	for file, decls := range next {
		for _, d := range decls {
			k.byName[packageOf(file)+"."+d.name] = d
		}
	}
	for _, file := range slices.Sorted(maps.Keys(released)) {
		for _, old := range released[file] {
			k.keepDecl(file, old)
		}
	}
	var problems []error
	if len(k.breaks) > 0 {
		problems = append(problems, errors.New("this specification would break released names, so nothing was written.\n"+
			"To keep them as they are, add these lines to pins in internal/cfngen/pins.go:\n"+strings.Join(k.breaks, "\n")))
	}
	for _, pin := range pins {
		if !k.used[pin] {
			problems = append(problems, fmt.Errorf("the pin %q keeps nothing; correct it or remove it from internal/cfngen/pins.go", pin))
		}
	}
	return errors.Join(problems...)
}

type keeper struct {
	next   api
	byName map[string]*decl // next's declarations, by "package.name"
	pins   []string
	used   map[string]bool
	breaks []string
}

// mayKeep reports whether a name that would break is pinned, and notes it if not.
func (k *keeper) mayKeep(name, change string) bool {
	pinned := false
	for _, pin := range k.pins {
		if ok, _ := path.Match(pin, name); ok {
			k.used[pin], pinned = true, true
		}
	}
	if !pinned {
		k.breaks = append(k.breaks, fmt.Sprintf("\t%q, // %s", name, change))
	}
	return pinned
}

func (k *keeper) keepDecl(file string, old *decl) {
	name := packageOf(file) + "." + old.name
	switch d := k.byName[name]; {
	case d == nil:
		if k.mayKeep(name, "would vanish") {
			old.doc = droppedDoc
			k.next[file] = append(k.next[file], old)
		}
	case d.signature != old.signature || d.key != old.key:
		if k.mayKeep(name, describeChange(old.signature, d.signature, old.key, d.key)) {
			*d = *old
			d.doc = fmt.Sprintf("%s stands for %s, as it did when it was released.", d.name[strings.Index(d.name, ".")+1:], d.key)
		}
	default:
		for _, f := range old.fields {
			k.keepField(name+"."+f.name, d, f)
		}
	}
}

func (k *keeper) keepField(name string, d *decl, old field) {
	i := slices.IndexFunc(d.fields, func(f field) bool { return f.name == old.name })
	if i < 0 {
		if k.mayKeep(name, "would vanish") {
			old.doc, old.required = droppedDoc, false
			d.putField(old)
		}
		return
	}
	f := d.fields[i]
	if (f.goType != old.goType || f.key != old.key) && k.mayKeep(name, describeChange(old.goType, f.goType, old.key, f.key)) {
		old.doc = fmt.Sprintf("%s is kept as it was released. To write %s as %s, use AddPropertyOverride.", f.name, f.key, f.goType)
		old.required = false // an override may supply it
		d.putField(old)
	}
}

// putField adds f in place of any field with its Go name or its property.
func (d *decl) putField(f field) {
	d.fields = slices.DeleteFunc(d.fields, func(other field) bool { return other.name == f.name || other.key == f.key })
	d.fields = append(d.fields, f)
	d.sortFields()
}

func describeChange(oldType, newType, oldKey, newKey string) string {
	if oldKey != newKey {
		return fmt.Sprintf("would stand for %s in place of %s", newKey, oldKey)
	}
	return fmt.Sprintf("would change from %s to %s", oldType, newType)
}
