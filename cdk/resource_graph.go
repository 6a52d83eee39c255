package cdk

import (
	"fmt"
	"slices"
	"strings"
)

// resourceGraph is how the entries of a finished template refer to each other. It is
// read from the template, so that overrides and raw intrinsic functions count.
type resourceGraph struct {
	stack    *Stack
	index    map[string]int // into stack.rendered, by logical ID
	rings    [][]int
	dangling []danglingName
}

type danglingName struct {
	from *element
	mention
}

// mention is a logical ID in an entry.
type mention struct {
	logicalID string
	attribute string
	path      propertyPath
	// conditional mentions may be in a branch that is not taken, which adds no edge.
	conditional bool
}

func newResourceGraph(s *Stack) *resourceGraph {
	g := &resourceGraph{stack: s, index: make(map[string]int, len(s.rendered))}
	for i, e := range s.rendered {
		if e.section == sectionResources || e.section == sectionParameters {
			g.index[e.finalID] = i
		}
	}
	edges := make([][]int, len(s.rendered))
	var from int
	targets := make([]int, 0, 2*len(s.rendered)) // those of all edges, to allocate once
	finder := mentionFinder{found: func(m mention) {
		to, ok := g.index[m.logicalID]
		if !ok && !strings.HasPrefix(m.logicalID, "AWS::") {
			m.path = slices.Clone(m.path)
			g.dangling = append(g.dangling, danglingName{s.rendered[from], m})
		} else if ok && !m.conditional {
			targets = append(targets, to)
		}
	}}
	for i, e := range s.rendered {
		if from = i; e.section == sectionResources || e.section == sectionOutputs {
			first := len(targets)
			finder.searchEntry(e.body)
			edges[i] = slices.Clip(targets[first:])
		}
	}
	// A transform or an override may add what is missing.
	if len(s.transforms) > 0 || len(s.overrides) > 0 || finder.sawTransform {
		g.dangling = nil
	}
	g.rings = findRings(edges)
	return g
}

func (g *resourceGraph) report() {
	app := g.stack.node.app
	for _, ring := range g.rings {
		d := Diagnostic{Code: ResourceCycle, Message: "resources wait for each other, so none can be created first",
			Fix: "Break one of these links: give a resource a fixed name and use that, or move the setting to a resource of its own."}
		if len(ring) == 1 {
			d.Message = "the resource refers to itself, so it cannot be created"
		}
		for i, v := range ring {
			d.Related = append(d.Related, explainEdge(g.stack.rendered[v], g.stack.rendered[ring[(i+1)%len(ring)]]))
		}
		app.report(g.stack.rendered[ring[0]].node, d)
	}
	for _, name := range g.dangling {
		if app.mayBeFollowOn(name.logicalID) {
			continue
		}
		d := Diagnostic{Code: InvalidReference, Severity: SeverityWarning,
			Message: fmt.Sprintf("%s refers to %q, which is no logical ID in the template", name.path, name.logicalID),
			Fix:     "Use the construct's Ref, attributes or LogicalID. In FnSub, write a literal ${Name} as ${!Name}."}
		if name.from.node.enabled(flagValidateTemplates) {
			d.Severity = SeverityError
		}
		app.report(name.from.node, d)
	}
}

// mayBeFollowOn reports whether a name could be missing because of a mistake that is reported already.
func (a *App) mayBeFollowOn(logicalID string) bool {
	return logicalID == invalid || slices.ContainsFunc(a.diagnostics, func(d Diagnostic) bool {
		return d.Code == WrongScope || d.Code == CallbackPanicked
	})
}

func explainEdge(from, to *element) Related {
	var edge mention
	finder := mentionFinder{found: func(m mention) {
		if m.logicalID == to.finalID && !m.conditional && edge.path == nil {
			edge, edge.path = m, slices.Clone(m.path)
		}
	}}
	finder.searchEntry(from.body)

	resource := ResourceOf(from.node.self)
	at := use{node: from.node, property: edge.path.String()}
	if o := overrideAt(resource.overrides, edge.path); o != nil {
		at.site = &o.site
	}
	if edge.path[0].key == "DependsOn" {
		if i := slices.IndexFunc(resource.dependsOn, func(d resourceDependency) bool { return &d.target.element == to }); i >= 0 {
			at.site = &resource.dependsOn[i].site
		}
		position := from.node.position()
		if at.site != nil {
			position = from.node.siteOr(*at.site)
		}
		return Related{position, fmt.Sprintf("%s waits for %s in DependsOn", from.node.path, to.node.path)}
	}
	ref := &reference{node: to.node, attribute: edge.attribute}
	if i := slices.IndexFunc(to.references, func(r *reference) bool { return r.attribute == edge.attribute }); i >= 0 {
		ref = to.references[i].origin()
	}
	return at.describe(ref)
}

// mentionFinder finds the logical IDs in an entry. The path that it passes on is reused.
type mentionFinder struct {
	found        func(mention)
	path         propertyPath
	conditional  bool
	sawTransform bool
}

func (f *mentionFinder) searchEntry(body any) {
	entry, _ := body.(Object)
	for _, field := range entry {
		f.path = append(f.path[:0], step{key: field.Key})
		if field.Key != "DependsOn" {
			f.search(field.Value)
			continue
		}
		names, ok := field.Value.([]any)
		if !ok {
			names = []any{field.Value}
		}
		for _, name := range names {
			f.mention(name, "")
		}
	}
}

func (f *mentionFinder) mention(name any, attribute string) {
	if logicalID, ok := name.(string); ok {
		f.found(mention{logicalID, attribute, f.path, f.conditional})
	}
}

func (f *mentionFinder) search(value any) {
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			f.path.pushIndex(i)
			f.search(item)
			f.path.pop()
		}
	case Object:
		conditional := f.conditional
		for _, field := range value {
			if field.Key == "Fn::Transform" {
				f.sawTransform = true
			}
			if len(value) == 1 {
				f.searchCall(field.Key, field.Value)
			}
			f.path.push(field.Key)
			f.search(field.Value)
			f.path.pop()
		}
		f.conditional = conditional
	}
}

func (f *mentionFinder) searchCall(name string, argument any) {
	arguments, _ := argument.([]any)
	switch name {
	case "Ref":
		f.mention(argument, "")
	case "Fn::If":
		f.conditional = true
	case "Fn::GetAtt":
		if text, ok := argument.(string); ok {
			logicalID, attribute, _ := strings.Cut(text, ".")
			f.mention(logicalID, attribute)
		} else if len(arguments) >= 2 {
			attribute, _ := arguments[1].(string)
			f.mention(arguments[0], attribute)
		}
	case "Fn::Sub":
		var variables Object
		if len(arguments) == 2 {
			argument = arguments[0]
			variables, _ = arguments[1].(Object)
		}
		text, _ := argument.(string)
		f.searchSub(text, variables)
	}
}

func (f *mentionFinder) searchSub(text string, variables Object) {
	for {
		_, rest, _ := strings.Cut(text, "${")
		variable, rest, closed := strings.Cut(rest, "}")
		if !closed {
			return
		}
		if text = rest; !strings.HasPrefix(variable, "!") && variables.index(variable) < 0 {
			logicalID, attribute, _ := strings.Cut(strings.TrimSpace(variable), ".")
			f.mention(logicalID, attribute)
		}
	}
}
