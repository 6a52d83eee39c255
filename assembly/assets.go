package assembly

// AssetManifest is the content of a stack's *.assets.json. Its maps are keyed
// by asset hash.
type AssetManifest struct {
	Version      string                      `json:"version"`
	Files        map[string]FileAsset        `json:"files,omitzero"`
	DockerImages map[string]DockerImageAsset `json:"dockerImages,omitzero"`
}

// FileAsset is a file or folder to upload to S3.
type FileAsset struct {
	DisplayName  string                     `json:"displayName,omitempty"`
	Source       FileSource                 `json:"source"`
	Destinations map[string]FileDestination `json:"destinations"`
}

// Packaging says how a file asset's source becomes an object.
type Packaging string

// A file is uploaded as it is, which is the default; a folder is zipped.
const (
	PackagingFile Packaging = "file"
	PackagingZip  Packaging = "zip"
)

// FileSource says where a file asset's content comes from.
type FileSource struct {
	// Path is relative to the asset manifest's folder, or absolute.
	Path      string    `json:"path,omitempty"`
	Packaging Packaging `json:"packaging,omitempty"`
	// Executable is a command that makes the file, in place of Path.
	Executable []string `json:"executable,omitempty"`
}

// FileDestination is an S3 object. Its fields may hold ${AWS::...} placeholders.
type FileDestination struct {
	BucketName string `json:"bucketName"`
	ObjectKey  string `json:"objectKey"`
	Region     string `json:"region,omitempty"`
	AssumeRole
}

// DockerImageAsset is an image to build and push to ECR.
type DockerImageAsset struct {
	DisplayName  string                            `json:"displayName,omitempty"`
	Source       DockerImageSource                 `json:"source"`
	Destinations map[string]DockerImageDestination `json:"destinations"`
}

// DockerImageSource holds the arguments of "docker build".
type DockerImageSource struct {
	// Directory is relative to the asset manifest's folder, or absolute.
	Directory string `json:"directory,omitempty"`
	// Executable is a command that makes the image, in place of Directory.
	Executable          []string            `json:"executable,omitempty"`
	DockerBuildArgs     map[string]string   `json:"dockerBuildArgs,omitempty"`
	DockerBuildContexts map[string]string   `json:"dockerBuildContexts,omitempty"`
	DockerBuildSecrets  map[string]string   `json:"dockerBuildSecrets,omitempty"`
	DockerBuildSSH      string              `json:"dockerBuildSsh,omitempty"`
	DockerBuildTarget   string              `json:"dockerBuildTarget,omitempty"`
	DockerFile          string              `json:"dockerFile,omitempty"`
	NetworkMode         string              `json:"networkMode,omitempty"`
	Platform            string              `json:"platform,omitempty"`
	DockerOutputs       []string            `json:"dockerOutputs,omitempty"`
	CacheFrom           []DockerCacheOption `json:"cacheFrom,omitempty"`
	CacheTo             *DockerCacheOption  `json:"cacheTo,omitempty"`
	CacheDisabled       bool                `json:"cacheDisabled,omitempty"`
}

// DockerCacheOption is one --cache-from or --cache-to argument.
type DockerCacheOption struct {
	Type   string            `json:"type"`
	Params map[string]string `json:"params,omitempty"`
}

// DockerImageDestination is an ECR image. Its fields may hold ${AWS::...}
// placeholders.
type DockerImageDestination struct {
	RepositoryName string `json:"repositoryName"`
	ImageTag       string `json:"imageTag"`
	Region         string `json:"region,omitempty"`
	AssumeRole
}
