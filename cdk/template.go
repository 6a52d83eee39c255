package cdk

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
)

const maxResources = 500

// renderHeader resolves the parts of the template that belong to no element.
func (s *Stack) renderHeader() {
	r := newResolver(s.node)
	s.node.guard("a lazy value", func() {
		s.template = Object{}.
			add("Description", r.optional("Description", s.props.Description)).
			add("AWSTemplateFormatVersion", r.optional("TemplateFormatVersion", s.props.TemplateFormatVersion)).
			add("Metadata", r.member("Metadata", s.metadata))
		s.resolveOverrides(r)
	})
}

// writeTemplates encodes the templates. A parent holds the hash of a nested
// template, so those come first, from the inside out.
func (a *App) writeTemplates(stacks []*Stack) {
	var top []*Stack
	for _, s := range slices.Backward(stacks) {
		s.gatherSections()
		if !s.Nested() {
			top = append(top, s)
			continue
		}
		s.encode()
		file := s.addTemplateFile(s.node.id + " Nested Stack Template")
		s.nesting.props.TemplateURL = "https://s3." + s.Region() + "." + AWSURLSuffix + "/" + s.inTemplate(file.BucketName) + "/" + file.ObjectKey
		s.nesting.resource.renderWith(&resolver{})
	}
	inParallel(len(top), func(i int) { top[i].encode() })
}

func (s *Stack) gatherSections() {
	if len(s.transforms) == 1 && !s.transformList {
		s.template = s.template.add("Transform", s.transforms[0])
	} else if len(s.transforms) > 0 {
		s.template = s.template.add("Transform", carried(s.transforms))
	}
	s.rendered = slices.DeleteFunc(s.rendered, func(e *element) bool { return e.body == omitted || e.node.removed })

	sections := map[section]Object{sectionResources: make(Object, 0, len(s.rendered))}
	owners := make(map[[2]string]*element, len(s.rendered))
	for _, e := range s.rendered {
		// Ref reaches both parameters and resources, so they share their names.
		space := e.section
		if space == sectionParameters {
			space = sectionResources
		}
		key := [2]string{string(space), e.logicalID()}
		if first, taken := owners[key]; taken {
			e.reportClash(first)
			continue
		}
		owners[key] = e
		sections[e.section] = append(sections[e.section], Field{key[1], e.body})
	}
	for _, name := range []section{sectionParameters, sectionMappings, sectionConditions, sectionResources, sectionOutputs, sectionRules} {
		if entries := sections[name]; len(entries) > 0 {
			s.template = s.template.add(string(name), entries)
		}
	}
	for _, o := range s.resolvedOverrides {
		s.template = withMember(s.template, o.path, o.value)
	}
	s.checkResourceCount(len(sections[sectionResources]))
	s.checkRenames()
}

func (e *element) reportClash(first *element) {
	if e.logicalID() == "" {
		return // reported already
	}
	e.node.app.report(e.node, Diagnostic{Code: LogicalIDClash,
		Message: fmt.Sprintf("its logical ID %q is also that of %s", e.logicalID(), first.node.path),
		Related: []Related{{first.node.position(), first.node.path + " is here"}},
		Fix:     "Directly below a stack, only an ID's letters and digits count. Rename one, or call OverrideLogicalID."})
}

func (s *Stack) checkResourceCount(count int) {
	limit := maxResources
	if value := s.node.Context(contextResourceLimit); value != nil {
		var err error
		if limit, err = strconv.Atoi(fmt.Sprint(value)); err != nil {
			s.node.app.report(s.node.app.node, Diagnostic{Code: InvalidContext,
				Message: fmt.Sprintf("%q is %v", contextResourceLimit, value), Fix: "Set it to a whole number, or to 0 for no limit."})
		}
	}
	if limit > 0 && count > limit {
		s.node.app.report(s.node, Diagnostic{Code: LimitExceeded,
			Message: fmt.Sprintf("the stack has %d resources, and may have %d", count, limit),
			Fix:     "Move some to another stack or a nested stack."})
	}
}

func (s *Stack) checkRenames() {
	for _, r := range s.renames {
		if !r.used {
			s.node.app.report(s.node, Diagnostic{Code: InvalidID, Position: r.position,
				Message: fmt.Sprintf("nothing in the stack has the logical ID %q, which is to be renamed", r.from),
				Fix:     "Take the ID from the synthesized template, or remove the call."})
		}
	}
}

// encode touches nothing outside the stack, so stacks can be encoded at once.
func (s *Stack) encode() {
	const typicalEntry = 900
	e := encoder{text: make([]byte, 0, typicalEntry*(len(s.rendered)+1)), indent: " "}
	if s.props.SuppressTemplateIndentation {
		e.indent = ""
	}
	e.value(s.template, 0)
	s.encoded = e.text
	s.templateHash = hashHex(s.encoded)
	s.graph = newResourceGraph(s)
}

func (s *Stack) addTemplateFile(displayName string) assembly.FileDestination {
	return s.addFile(s.templateHash, assembly.FileSource{Path: s.templateFile(), Packaging: assembly.PackagingFile}, displayName)
}

// checkStacks finds what is wrong only with a whole template, or between stacks.
func (a *App) checkStacks(stacks []*Stack) {
	files := map[string]*Stack{}
	for _, s := range stacks {
		s.graph.report()
		file := s.node.stage.directory() + s.templateFile()
		if first, taken := files[strings.ToLower(file)]; taken {
			a.report(s.node, Diagnostic{Code: DuplicateID, Message: fmt.Sprintf("its template would be written to %s, like that of %s", file, first.node.path),
				Fix: "Give the stacks IDs that differ in more than case and punctuation."})
		}
		files[strings.ToLower(file)] = s
	}
	reportStackCycles(stacks)
}
