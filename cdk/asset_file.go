package cdk

import (
	"cmp"
	"io/fs"

	"github.com/cairn-cdk/cairn/assembly"
)

// FileAsset is a file or folder that is uploaded to the bootstrap bucket before its
// stack is deployed. A folder is uploaded as a zip archive.
type FileAsset struct {
	Construct
	stack       *Stack
	content     assetContent
	destination assembly.FileDestination
	unpacked    bool
}

// FileAssetProps configures a [FileAsset]. No prop may hold a token.
type FileAssetProps struct {
	// Path is the file or folder. It is required. A relative path starts at the
	// folder that the app is run in.
	Path string
	// FS, such as an embed.FS, is where Path is looked up; "." is all of it. If nil,
	// it is the disk.
	FS fs.FS
	// Exclude holds patterns of what to leave out of a folder. The app's output
	// folder is always left out.
	Exclude []string
	// IgnoreMode is the syntax of Exclude. If empty, it is [IgnoreModeGlob].
	IgnoreMode IgnoreMode
	// FollowSymlinks says what becomes of symbolic links on the disk. If empty, it is
	// [SymlinkFollowModeExternal].
	FollowSymlinks SymlinkFollowMode
	// AssetHash is any text to hash in place of the content. Changed content is then
	// deployed only if this changes too.
	AssetHash string
	// ExtraHash is any text to hash along with the content. It has no effect beside AssetHash.
	ExtraHash string
	// Unpacked uploads each file of a folder as an object of its own, in place of one
	// zip archive. A file's key is the asset's ObjectKey, "/" and its path in the folder.
	Unpacked bool
	// Former keeps the key that the content already has. If zero, the key comes from the hash.
	Former FormerAsset
	// DisplayName names the asset in progress reports. If empty, it is the
	// construct's path in its stack.
	DisplayName string
}

// NewFileAsset adds a file asset. The content is hashed now, and copied when the
// cloud assembly is written; it must not change in between.
func NewFileAsset(scope Scope, id string, props FileAssetProps) *FileAsset {
	a := &FileAsset{}
	Register(a, scope, id)
	a.stack = StackOf(a)
	if props.Path == "" {
		a.node.fail(MissingProperty, "Path is required", `Set it to a file or folder, or to "." for the whole of FS.`)
	}
	a.node.refuseTokens(Object{{"Path", props.Path}, {"Exclude", props.Exclude}, {"AssetHash", props.AssetHash},
		{"ExtraHash", props.ExtraHash}, {"Former", props.Former}, {"DisplayName", props.DisplayName}})
	a.content = a.node.stageAsset(assetSource{fsys: props.FS, path: props.Path, exclude: props.Exclude, ignoreMode: props.IgnoreMode,
		follow: props.FollowSymlinks, extraHash: props.ExtraHash, customHash: props.AssetHash})
	key, displayName := props.Former.keyFor(a.content), cmp.Or(props.DisplayName, a.node.pathInStack())
	if a.unpacked = props.Unpacked; a.unpacked {
		a.addEachFile(key, displayName)
	} else {
		a.destination = a.stack.addFileAt(key, a.content.hash, a.content.fileSource(), displayName)
	}
	return a
}

func (a *FileAsset) addEachFile(prefix, displayName string) {
	a.destination = a.stack.fileDestination(cmp.Or(prefix, a.stack.props.Synthesizer.BucketPrefix+a.content.hash))
	if !a.content.folder {
		a.node.fail(InvalidValue, "Unpacked is set, and Path is a file", "Give a folder, or leave Unpacked out.")
	}
	if a.node.failed {
		return
	}
	for _, name := range a.content.tree.Files() {
		source := assembly.FileSource{Path: a.content.path + "/" + name, Packaging: assembly.PackagingFile}
		a.stack.addFileAt(a.destination.ObjectKey+"/"+name, "", source, displayName+"/"+name)
	}
}

func (c assetContent) fileSource() assembly.FileSource {
	if c.folder {
		return assembly.FileSource{Path: c.path, Packaging: assembly.PackagingZip}
	}
	return assembly.FileSource{Path: c.path, Packaging: assembly.PackagingFile}
}

// Hash returns the asset's hash, in hexadecimal. It is not a token.
func (a *FileAsset) Hash() string { return a.content.hash }

// BucketName returns the name of the bucket that holds the asset. It is a token
// unless the stack's account and region are known.
func (a *FileAsset) BucketName() string { return a.stack.inTemplate(a.destination.BucketName) }

// ObjectKey returns the asset's key in its bucket.
func (a *FileAsset) ObjectKey() string { return a.stack.inTemplate(a.destination.ObjectKey) }

// ObjectURL returns the asset's address as s3://bucket/key.
func (a *FileAsset) ObjectURL() string {
	return a.stack.inTemplate("s3://" + a.destination.BucketName + "/" + a.destination.ObjectKey)
}

// HTTPURL returns the asset's HTTPS address. The bucket is not public.
func (a *FileAsset) HTTPURL() string {
	return a.stack.inTemplate("https://s3.${AWS::Region}.${AWS::URLSuffix}/" + a.destination.BucketName + "/" + a.destination.ObjectKey)
}

// IsFile reports whether the asset is one file, which is uploaded as it is.
func (a *FileAsset) IsFile() bool { return !a.content.folder }

// IsZipArchive reports whether the asset is a zipped folder or, as in the CDK, a file
// that ends in .zip, .jar, .tar, .tar.gz or .tgz.
func (a *FileAsset) IsZipArchive() bool {
	return !a.unpacked && (a.content.folder || archiveExtension(a.content.path) != "")
}

// AddResourceMetadata notes on a resource that one of its properties, such as "Code",
// is this asset, for tools such as the SAM CLI. It does so only if the context key
// "aws:cdk:enable-asset-metadata" is true.
func (a *FileAsset) AddResourceMetadata(resource *Resource, property string) {
	a.node.addAssetMetadata(resource, Object{{"path", a.content.path}, {"is-bundled", false}, {"property", property}})
}
