// Package assembly is the file format of a cloud assembly: the folder, usually
// cdk.out, that a CDK app in any language writes and that deployment reads.
//
// [Manifest] and [AssetManifest] mirror the JSON files field for field. [Read]
// joins those files into the stacks that they describe.
package assembly

// SchemaVersion is the version of the cloud assembly schema that cairn writes.
const SchemaVersion = "55.0.0"

// ManifestFile is the name of the manifest in every assembly folder.
const ManifestFile = "manifest.json"

// An environment has these in place of an account or region that is only
// chosen when the stack is deployed.
const (
	UnknownAccount = "unknown-account"
	UnknownRegion  = "unknown-region"
)

// Manifest is the content of manifest.json.
type Manifest struct {
	Version           string              `json:"version"`
	Artifacts         map[string]Artifact `json:"artifacts,omitempty"`
	Missing           []MissingContext    `json:"missing,omitempty"`
	MinimumCLIVersion string              `json:"minimumCliVersion,omitempty"`
}

// ArtifactType says what an artifact is.
type ArtifactType string

// The types of artifact. [Read] passes over all but the first three.
const (
	ArtifactStack          ArtifactType = "aws:cloudformation:stack"
	ArtifactAssetManifest  ArtifactType = "cdk:asset-manifest"
	ArtifactNestedAssembly ArtifactType = "cdk:cloud-assembly"
	ArtifactTree           ArtifactType = "cdk:tree"
)

// Artifact is one entry of a manifest.
type Artifact struct {
	Type ArtifactType `json:"type"`
	// Environment is "aws://ACCOUNT/REGION", for a stack.
	Environment string             `json:"environment,omitempty"`
	Properties  ArtifactProperties `json:"properties,omitzero"`
	// Dependencies are IDs of artifacts in the same manifest.
	Dependencies []string `json:"dependencies,omitempty"`
	Metadata     Metadata `json:"metadata,omitempty"`
	// AdditionalMetadataFile names a JSON file that holds more [Metadata].
	AdditionalMetadataFile string `json:"additionalMetadataFile,omitempty"`
	DisplayName            string `json:"displayName,omitempty"`
}

// ArtifactProperties holds the properties of every type of artifact. File names
// are relative to the manifest's folder. Role ARNs and URLs may hold
// ${AWS::Partition}, ${AWS::AccountId} and ${AWS::Region}.
type ArtifactProperties struct {
	// For a stack.
	TemplateFile          string            `json:"templateFile,omitempty"`
	TerminationProtection *bool             `json:"terminationProtection,omitempty"`
	Parameters            map[string]string `json:"parameters,omitempty"`
	Tags                  map[string]string `json:"tags,omitempty"`
	ValidateOnSynth       *bool             `json:"validateOnSynth,omitempty"`
	// NotificationARNs is nil to leave the deployed stack's topics alone.
	NotificationARNs []string `json:"notificationArns,omitzero"`
	AssumeRole
	CloudFormationExecutionRoleARN string      `json:"cloudFormationExecutionRoleArn,omitempty"`
	StackTemplateAssetObjectURL    string      `json:"stackTemplateAssetObjectUrl,omitempty"`
	AdditionalDependencies         []string    `json:"additionalDependencies,omitempty"`
	LookupRole                     *LookupRole `json:"lookupRole,omitempty"`
	// StackName defaults to the artifact's ID.
	StackName string `json:"stackName,omitempty"`

	// For an asset manifest or a tree.
	File string `json:"file,omitempty"`

	// For a stack or an asset manifest.
	Bootstrap

	// For a nested assembly.
	DirectoryName string `json:"directoryName,omitempty"`
	DisplayName   string `json:"displayName,omitempty"`
}

// Bootstrap is what an artifact requires of its environment's bootstrap stack.
// The zero value requires nothing.
type Bootstrap struct {
	RequiresBootstrapStackVersion     int    `json:"requiresBootstrapStackVersion,omitempty"`
	BootstrapStackVersionSSMParameter string `json:"bootstrapStackVersionSsmParameter,omitempty"`
}

// AssumeRole names the role that deploys a stack or publishes an asset. The zero
// value means the caller's own credentials.
type AssumeRole struct {
	AssumeRoleARN        string `json:"assumeRoleArn,omitempty"`
	AssumeRoleExternalID string `json:"assumeRoleExternalId,omitempty"`
	// AssumeRoleAdditionalOptions holds further fields of the STS request.
	AssumeRoleAdditionalOptions map[string]any `json:"assumeRoleAdditionalOptions,omitempty"`
}

// LookupRole names the read-only role of a stack's environment.
type LookupRole struct {
	ARN                         string         `json:"arn"`
	AssumeRoleExternalID        string         `json:"assumeRoleExternalId,omitempty"`
	AssumeRoleAdditionalOptions map[string]any `json:"assumeRoleAdditionalOptions,omitempty"`
	Bootstrap
}

// Metadata maps a construct path, with a leading slash, to its entries.
type Metadata map[string][]MetadataEntry

// MetadataEntry is one fact about a construct.
type MetadataEntry struct {
	Type string `json:"type"`
	Data any    `json:"data,omitempty"`
	// Trace is the call stack that added the entry, innermost frame first.
	Trace []string `json:"trace,omitempty"`
}

// Types of metadata entry. The data of each is a string, except where noted.
const (
	MetadataLogicalID = "aws:cdk:logicalId"
	MetadataInfo      = "aws:cdk:info"
	MetadataWarning   = "aws:cdk:warning"
	MetadataError     = "aws:cdk:error"
	// MetadataStackTags has a list of {"key", "value"} objects.
	MetadataStackTags = "aws:cdk:stack-tags"
	// MetadataCreationStack has a list of call frames, innermost first.
	MetadataCreationStack = "aws:cdk:creationStack"
)

// LookupsFile holds a [MissingContext] for every lookup, answered or not, so that a command
// can answer them ahead of the next run. Only cairn's apps write it, beside the manifest.
const LookupsFile = "cairn.lookups.json"

// MissingContext is a lookup that the app asked for and its context did not
// answer. The templates hold a dummy value in its place.
type MissingContext struct {
	Key      string         `json:"key"`
	Provider string         `json:"provider"`
	Props    map[string]any `json:"props"`
}
