package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"reflect"
	"strings"
)

// parseAPI reads the declarations of generated L1 files, without their docs.
func parseAPI(files tree) (api, error) {
	a := api{}
	for name, source := range files {
		if isL1, _ := path.Match(l1Pattern, name); !isL1 {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		if err != nil {
			return nil, fmt.Errorf("reading the released API (restore the file from git): %w", err)
		}
		text := func(from, to token.Pos) string { return source[from-file.FileStart : to-file.FileStart] }
		ast.Inspect(file, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.TypeSpec:
				a[name] = append(a[name], parseStruct(n))
				return false
			case *ast.FuncDecl:
				a[name] = append(a[name], &decl{
					name:      funcName(n),
					signature: text(n.Pos(), n.Type.End()),
					body:      text(n.Type.End(), n.End()),
					key:       firstLiteral(n),
				})
				return false
			}
			return true
		})
	}
	return a, nil
}

func parseStruct(spec *ast.TypeSpec) *decl {
	d := &decl{name: spec.Name.Name}
	ast.Inspect(spec, func(node ast.Node) bool {
		if n, ok := node.(*ast.Field); ok {
			d.fields = append(d.fields, parseField(n))
		}
		return true
	})
	return d
}

func parseField(n *ast.Field) field {
	f := field{goType: types.ExprString(n.Type)}
	if len(n.Names) > 0 {
		f.name = n.Names[0].Name
	}
	if n.Tag != nil {
		tag := reflect.StructTag(strings.Trim(n.Tag.Value, "`"))
		f.key, _, _ = strings.Cut(tag.Get("json"), ",")
		f.required = tag.Get("cfn") == "required"
	}
	return f
}

func funcName(n *ast.FuncDecl) string {
	if n.Recv.NumFields() == 0 {
		return n.Name.Name
	}
	return strings.TrimPrefix(types.ExprString(n.Recv.List[0].Type), "*") + "." + n.Name.Name
}

// firstLiteral returns the resource type in a constructor, or the attribute in a method.
func firstLiteral(n *ast.FuncDecl) string {
	for node := range ast.Preorder(n) {
		if literal, ok := node.(*ast.BasicLit); ok {
			return strings.Trim(literal.Value, `"`)
		}
	}
	return ""
}
