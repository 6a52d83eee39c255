package cdk

import (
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

func (a *Assembly) addStack(s *Stack, metadata stackMetadata) {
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
