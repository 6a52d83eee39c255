package cdk

import (
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/assembly"
)

// minimumCLIVersion is the oldest cdk command that reads assembly.SchemaVersion.
const minimumCLIVersion = "2.1149.0"

// assemble describes the stacks and their files as a cloud assembly.
func (a *App) assemble(stacks []*Stack) *Assembly {
	result := &Assembly{manifests: map[string]*assembly.Manifest{}, staged: a.staged}
	result.manifest(nil).Missing = a.missing
	if len(a.lookups) > 0 {
		result.documents = append(result.documents, document{assembly.LookupsFile, a.lookups})
	}
	a.node.walk(func(n *Node) bool {
		if stage, ok := n.self.(*Stage); ok {
			result.manifest(stage)
			result.manifest(stage.parent).Artifacts[stage.artifactID()] = assembly.Artifact{
				Type:       assembly.ArtifactNestedAssembly,
				Properties: assembly.ArtifactProperties{DirectoryName: stage.artifactID(), DisplayName: n.path},
			}
		}
		return true
	})
	metadata := a.gatherMetadata(stacks)
	_, result.diagnostics = a.settledDiagnostics()
	for _, s := range stacks {
		result.templates = append(result.templates, Template{
			StackPath: s.node.path, StackName: s.name, File: s.node.stage.directory() + s.templateFile(), JSON: s.encoded})
		if !s.Nested() {
			result.addStack(s, metadata[s])
		}
	}
	return result
}

func (a *Assembly) manifest(stage *Stage) *assembly.Manifest {
	dir := stage.directory()
	if a.manifests[dir] == nil {
		a.manifests[dir] = &assembly.Manifest{
			Version: assembly.SchemaVersion, MinimumCLIVersion: minimumCLIVersion, Artifacts: map[string]assembly.Artifact{}}
	}
	return a.manifests[dir]
}

func (a *Assembly) addStack(s *Stack, metadata Object) {
	config, assetsID := s.props.Synthesizer, s.artifactID+".assets"
	template := s.addTemplateFile(s.name + " Template")
	stack := assembly.Artifact{
		Type:                   assembly.ArtifactStack,
		Environment:            s.env.url(),
		DisplayName:            s.node.path,
		AdditionalMetadataFile: s.artifactID + ".metadata.json",
		Properties: assembly.ArtifactProperties{
			TemplateFile:                   s.templateFile(),
			TerminationProtection:          new(s.props.TerminationProtection),
			Parameters:                     s.props.ParameterValues,
			Tags:                           s.tags.values(),
			NotificationARNs:               s.props.NotificationARNs,
			AssumeRole:                     s.assumeRole(config.DeployRoleARN, config.DeployRoleExternalID),
			CloudFormationExecutionRoleARN: s.specialize(config.CloudFormationExecutionRole),
			StackTemplateAssetObjectURL:    "s3://" + template.BucketName + "/" + template.ObjectKey,
			AdditionalDependencies:         []string{assetsID},
			Bootstrap:                      s.requiresBootstrap(bootstrapVersion),
		},
	}
	if config.LookupRoleARN != "" {
		stack.Properties.LookupRole = &assembly.LookupRole{ARN: s.specialize(config.LookupRoleARN),
			AssumeRoleExternalID: config.LookupRoleExternalID, Bootstrap: s.requiresBootstrap(lookupBootstrapVersion)}
	}
	if s.name != s.artifactID {
		stack.Properties.StackName = s.name
	}
	for _, d := range s.needs {
		stack.Dependencies = append(stack.Dependencies, d.on.artifactID)
	}
	stack.Dependencies = append(stack.Dependencies, assetsID)

	artifacts, dir := a.manifest(s.node.stage).Artifacts, s.node.stage.directory()
	artifacts[s.artifactID] = stack
	artifacts[assetsID] = assembly.Artifact{Type: assembly.ArtifactAssetManifest,
		Properties: assembly.ArtifactProperties{File: assetsID + ".json", Bootstrap: s.requiresBootstrap(bootstrapVersion)}}
	a.documents = append(a.documents,
		document{dir + assetsID + ".json", assembly.AssetManifest{Version: assembly.SchemaVersion, Files: s.assets.files, DockerImages: s.assets.images}},
		document{dir + stack.AdditionalMetadataFile, metadata})
}

// gatherMetadata returns each top-level stack's [assembly.Metadata], in tree order.
// Remarks on an app or a stage go to the first stack in it, where a command finds them.
func (a *App) gatherMetadata(stacks []*Stack) map[*Stack]Object {
	_, remarks := a.settledDiagnostics()
	byPath := map[string][]Diagnostic{}
	for _, d := range remarks {
		byPath[d.Path] = append(byPath[d.Path], d)
	}
	metadata := map[*Stack]Object{}
	origins := map[Position]any{}
	a.node.walk(func(n *Node) bool {
		entries := n.metadataEntries(byPath[n.path], origins)
		if len(entries) == 0 {
			return true
		}
		owner := n.stack
		if owner == nil {
			i := slices.IndexFunc(stacks, func(s *Stack) bool { return n.parent == nil || hasAnyPrefix(s.node.path, n.path+"/") })
			if i < 0 {
				return true
			}
			owner = stacks[i]
		}
		metadata[owner.top()] = append(metadata[owner.top()], Field{"/" + n.path, entries})
		return true
	})
	return metadata
}

func (n *Node) metadataEntries(remarks []Diagnostic, origins map[Position]any) []any {
	var entries []any
	entry := func(kind, data any) Object { return Object{{"type", kind}, {"data", data}} }
	if self, ok := n.self.(renderer); ok && self.base().body != omitted || n.stack != nil && n.stack.node == n {
		position := n.position()
		if origins[position] == nil {
			origins[position] = entry(assembly.MetadataCreationStack, []any{position.String()})
		}
		entries = append(make([]any, 0, 2), origins[position])
		if ok {
			entries = append(entries, entry(assembly.MetadataLogicalID, self.base().finalID))
		}
	}
	for _, d := range remarks {
		text := d.Message
		if d.Code != "" {
			text = fmt.Sprintf("%s [ack: %s]", text, d.Code)
		}
		entries = append(entries, entry("aws:cdk:"+string(d.Severity), text).add("trace", []any{d.Position.String()}))
	}
	if n.extras != nil {
		for _, m := range n.extras.metadata {
			r := newResolver(n)
			r.stack = nil // the value reaches no template, so it ties no stacks together
			n.guard("a lazy value", func() { entries = append(entries, entry(m.kind, r.member(m.kind, m.data))) })
		}
	}
	return entries
}
