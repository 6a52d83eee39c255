package cdk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/fingerprint"
)

// Context keys that assets read.
const (
	contextAssetMetadata  = "aws:cdk:enable-asset-metadata"
	contextDisableStaging = "aws:cdk:disable-asset-staging"
	contextAssetHashSalt  = "@aws-cdk/core:assetHashSalt"
)

// IgnoreMode is the syntax of an asset's Exclude patterns. In each, the last pattern
// that matches decides, and one that begins with "!" brings a file back.
type IgnoreMode string

// The syntaxes.
const (
	// IgnoreModeGlob matches a pattern without a slash at any depth. Wildcards do
	// not match the dot that begins a name.
	IgnoreModeGlob IgnoreMode = "glob"
	// IgnoreModeGit is the syntax of .gitignore, whatever the letter case.
	IgnoreModeGit IgnoreMode = "git"
	// IgnoreModeDocker is the syntax of .dockerignore, whatever the letter case.
	IgnoreModeDocker IgnoreMode = "docker"
)

// SymlinkFollowMode says which symbolic links in an asset's folder are replaced by
// what they point to. The others stay links.
type SymlinkFollowMode string

// The ways to treat symbolic links.
const (
	SymlinkFollowModeExternal      SymlinkFollowMode = "external"      // follow those that lead out of the folder
	SymlinkFollowModeAlways        SymlinkFollowMode = "always"        // follow all
	SymlinkFollowModeNever         SymlinkFollowMode = "never"         // follow none
	SymlinkFollowModeBlockExternal SymlinkFollowMode = "internal-only" // follow none, and refuse those that lead out
)

// FormerAsset lets an asset that another tool has published stay where it is, so that
// what uses it is not updated. Once the content changes, it has no effect.
type FormerAsset struct {
	// Key is the object key or image tag that the content was published under.
	Key string
	// Hash is what the asset's Hash method gives for that content.
	Hash string
}

// keyFor returns Key if the content is unchanged, and else "".
func (f FormerAsset) keyFor(content assetContent) string {
	if f.Hash != content.hash {
		return ""
	}
	return f.Key
}

// assetSource describes the content of a file or image asset.
type assetSource struct {
	fsys       fs.FS // or nil for the disk
	path       string
	exclude    []string
	ignoreMode IgnoreMode
	follow     SymlinkFollowMode
	extraHash  string
	customHash string
}

// assetContent is content that has been hashed, and will be in the cloud assembly.
type assetContent struct {
	hash string
	// path is relative to the folder of the stack's manifest, unless staging is off.
	path   string
	folder bool
	tree   *fingerprint.Tree // nil after a mistake
}

// stageAsset hashes the source, and has it copied when the cloud assembly is written.
// After a mistake, it returns content that lets the app go on.
func (n *Node) stageAsset(source assetSource) assetContent {
	if !n.failed {
		n.checkAssetSource(source)
	}
	if !n.failed {
		content, err := n.tryStage(source)
		if err == nil {
			return content
		}
		n.failToRead(source.path, err)
	}
	return unusableAsset()
}

func unusableAsset() assetContent {
	return assetContent{hash: hashHex(nil), path: invalid, folder: true}
}

func (n *Node) checkAssetSource(source assetSource) {
	if !slices.Contains([]IgnoreMode{"", IgnoreModeGlob, IgnoreModeGit, IgnoreModeDocker}, source.ignoreMode) {
		n.fail(InvalidValue, fmt.Sprintf("IgnoreMode is %q", source.ignoreMode), "Use a constant such as cdk.IgnoreModeGit.")
	}
	if !slices.Contains([]SymlinkFollowMode{"", SymlinkFollowModeExternal, SymlinkFollowModeAlways,
		SymlinkFollowModeNever, SymlinkFollowModeBlockExternal}, source.follow) {
		n.fail(InvalidValue, fmt.Sprintf("FollowSymlinks is %q", source.follow), "Use a constant such as cdk.SymlinkFollowModeAlways.")
	}
}

// refuseTokens reports each prop that holds a token.
func (n *Node) refuseTokens(props Object) {
	for _, prop := range props {
		if IsUnresolved(fmt.Sprint(prop.Value)) {
			n.fail(InvalidValue, prop.Key+" holds a token", "An asset is hashed and published before deployment, when tokens have no value. Use fixed text.")
		}
	}
}

func (n *Node) tryStage(source assetSource) (content assetContent, err error) {
	if source.fsys == nil {
		if source.path, err = filepath.Abs(source.path); err != nil {
			return content, err
		}
	}
	tree, err := n.app.scan(source)
	if err != nil {
		return content, err
	}
	return n.stageTree(tree, source)
}

// scannedAssets holds the listings of assets on disk, by path and options.
type scannedAssets map[string]*fingerprint.Tree

// scan lists a source. One on disk is listed, and so read, once for each app.
func (a *App) scan(source assetSource) (*fingerprint.Tree, error) {
	options := fingerprint.Options{
		Exclude: source.exclude, Syntax: fingerprint.Syntax(source.ignoreMode), Follow: fingerprint.Follow(source.follow)}
	if source.fsys != nil {
		return fingerprint.ScanFS(source.fsys, path.Clean(source.path), options)
	}
	key := fmt.Sprintf("%q %q", source.path, options)
	if tree, ok := a.scanned[key]; ok {
		return tree, nil
	}
	options.SkipFolders = []string{os.Getenv(envOutDir), a.props.OutDir, "cdk.out"}
	tree, err := fingerprint.Scan(source.path, options)
	if err != nil {
		return nil, err
	}
	if a.scanned == nil {
		a.scanned = scannedAssets{}
	}
	a.scanned[key] = tree
	return tree, nil
}

func (n *Node) stageTree(tree *fingerprint.Tree, source assetSource) (content assetContent, err error) {
	content = assetContent{hash: hashHex([]byte(source.customHash)), path: source.path, folder: tree.IsFolder(), tree: tree}
	if source.customHash == "" {
		salt, _ := n.Context(contextAssetHashSalt).(string)
		if content.hash, err = tree.Hash(source.extraHash + salt); err != nil {
			return content, err
		}
	}
	if source.fsys == nil && n.enabled(contextDisableStaging) {
		return content, nil
	}
	name := "asset." + content.hash + assetExtension(source.path)
	if n.app.staged[name] == nil {
		n.app.staged[name] = tree.Stage
	}
	content.path = strings.Repeat("../", strings.Count(n.stage.directory(), "/")) + name
	return content, nil
}

// archiveExtension returns the extension of an archive, in lower case, or "".
func archiveExtension(file string) string {
	for _, extension := range []string{".tar.gz", ".zip", ".jar", ".tar", ".tgz"} {
		if strings.HasSuffix(strings.ToLower(file), extension) {
			return extension
		}
	}
	return ""
}

func assetExtension(file string) string {
	if extension := archiveExtension(file); extension != "" {
		return extension
	}
	return filepath.Ext(strings.TrimLeft(filepath.Base(file), "."))
}

func (n *Node) failToRead(file string, err error) {
	fix := "Make it readable, or leave it out with Exclude."
	switch _, badPattern := errors.AsType[*fingerprint.PatternError](err); {
	case badPattern:
		fix = "Write one pattern for each alternative, with *, **, ? and [a-z]."
	case errors.Is(err, fs.ErrNotExist):
		fix = "Correct the path, or build the files first. A relative path starts at the folder that the app is run in."
	case errors.Is(err, fingerprint.ErrLinkLoop):
		fix = "Leave the link out with Exclude, or keep it as a link with FollowSymlinks: cdk.SymlinkFollowModeNever."
	case errors.Is(err, fingerprint.ErrExternalLink):
		fix = "Leave the link out with Exclude, or copy what it points to with FollowSymlinks: cdk.SymlinkFollowModeExternal."
	case errors.Is(err, fingerprint.ErrSpecialFile):
		fix = "Leave it out with Exclude."
	}
	n.fail(InvalidValue, fmt.Sprintf("the asset %q cannot be read: %v", file, err), fix)
}

// pathInStack is how progress reports name an asset that has no display name.
func (n *Node) pathInStack() string {
	return strings.TrimPrefix(n.path, StackOf(n.self).node.path+"/")
}

// addAssetMetadata sets the given keys, after "aws:asset:", if tools asked for them.
func (n *Node) addAssetMetadata(resource *Resource, entries Object) {
	if n.enabled(contextAssetMetadata) {
		for _, entry := range entries {
			resource.AddMetadata("aws:asset:"+entry.Key, entry.Value)
		}
	}
}
