package main

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// library is the part of aws-cdk-lib's .jsii file that names classes and props.
type library struct {
	Version string
	Types   map[string]*jsiiType
}

type jsiiType struct {
	member
	Namespace, Kind string
	Datatype        bool
	Interfaces      []string
	Properties      []member
	Initializer     struct{ Parameters []member }
}

type member struct {
	Name string
	Docs struct{ Deprecated *string }
	Type struct{ FQN string }
}

func readLibrary(dir string) (*library, error) {
	file, err := os.Open(filepath.Join(dir, ".jsii.gz"))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	text, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	l := &library{}
	return l, json.NewDecoder(text).Decode(l)
}

// packageName is that of the Go package for the type's module.
func (t *jsiiType) packageName() string {
	return strings.ReplaceAll(strings.TrimPrefix(t.Namespace, "aws_"), "_", "")
}

// propsOf returns the struct that a class's constructor takes last, or nil.
func (l *library) propsOf(class *jsiiType) *jsiiType {
	if parameters := class.Initializer.Parameters; len(parameters) > 0 {
		if props := l.Types[parameters[len(parameters)-1].Type.FQN]; props != nil && props.Datatype {
			return props
		}
	}
	return nil
}

// fields lists those of a struct, inherited ones too, that are not deprecated.
func (l *library) fields(t *jsiiType) (names []string) {
	for _, base := range t.Interfaces {
		names = append(names, l.fields(l.Types[base])...)
	}
	for _, p := range t.Properties {
		if p.Docs.Deprecated == nil {
			names = append(names, p.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
