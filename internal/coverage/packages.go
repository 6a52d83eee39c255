package main

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"
)

// goPackage holds exported names in lower case, since Go's initialisms differ from the CDK's.
type goPackage struct {
	// fields has those of each struct.
	fields map[string][]string
	// lastParameter has the type that each function takes last.
	lastParameter map[string]string
	// aliases has the type that each alias stands for, with its package if it is of another.
	aliases map[string][2]string
}

func readPackages(dir string) (map[string]*goPackage, error) {
	files, err := filepath.Glob(filepath.Join(dir, "*", "*.go"))
	if err != nil {
		return nil, err
	}
	packages := map[string]*goPackage{}
	for _, file := range files {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		if packages[parsed.Name.Name] == nil {
			packages[parsed.Name.Name] = &goPackage{map[string][]string{}, map[string]string{}, map[string][2]string{}}
		}
		ast.Inspect(parsed, packages[parsed.Name.Name].add)
	}
	for _, p := range packages {
		for alias, target := range p.aliases {
			p.fields[alias] = cmp.Or(packages[target[0]], p).fields[target[1]]
		}
	}
	return packages, nil
}

func (p *goPackage) add(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.FuncDecl:
		if parameters := node.Type.Params.List; node.Recv == nil && node.Name.IsExported() && len(parameters) > 0 {
			if name, ok := parameters[len(parameters)-1].Type.(*ast.Ident); ok {
				p.lastParameter[strings.ToLower(node.Name.Name)] = strings.ToLower(name.Name)
			}
		}
		return false
	case *ast.TypeSpec:
		if from, name, qualified := strings.Cut(strings.ToLower(types.ExprString(node.Type)), "."); node.Assign.IsValid() {
			if !qualified {
				from, name = "", from
			}
			p.aliases[strings.ToLower(node.Name.Name)] = [2]string{from, name}
		}
		if body, ok := node.Type.(*ast.StructType); ok && node.Name.IsExported() {
			key := strings.ToLower(node.Name.Name)
			for _, field := range body.Fields.List {
				for _, name := range field.Names {
					if name.IsExported() {
						p.fields[key] = append(p.fields[key], strings.ToLower(name.Name))
					}
				}
			}
		}
	}
	return true
}

// propsOf returns the fields of what a class's constructor takes or, for a class
// that is a plain struct in Go, its own.
func (p *goPackage) propsOf(class string) []string {
	class = strings.ToLower(class)
	for _, constructor := range []string{"new" + class, "new" + class + "with", class} {
		if fields := p.fields[p.lastParameter[constructor]]; fields != nil {
			return fields
		}
	}
	return p.fields[class]
}
