package lambda

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

// Code is the content of a function or a layer. It comes from [GoCode] or from one of
// the functions whose names begin with CodeFrom, and may be used many times.
type Code interface {
	// bindToFunction fills in the L1's Code, and the runtime and handler if it knows them.
	bindToFunction(f *Function)
}

// zipCode is code in an S3 object, which a layer can hold too.
type zipCode interface {
	locate(owner cdk.Scope, use codeUse) cfnlambda.Function_Code
}

// codeUse says what holds the code.
type codeUse struct {
	resource *cdk.Resource
	property string
	arnKind  string
}

func (f *Function) codeUse() codeUse { return codeUse{&f.l1.Resource, "Code", "function"} }

func (f *Function) setZip(code zipCode) { *f.l1.Props.Code = code.locate(f, f.codeUse()) }

func keyARN(key *kms.Key) string {
	if key == nil {
		return ""
	}
	return key.ARN()
}

type inlineSource string

// CodeFromInline writes Node.js or Python source into the template. It becomes the file
// index.js or index.py, so the handler begins with "index.".
func CodeFromInline(source string) Code { return inlineSource(source) }

func (c inlineSource) bindToFunction(f *Function) {
	l2.Required(f, "the inline code", c)
	if !f.runtime.supports(inlineCode) {
		l2.Fail(f, "the runtime "+string(f.runtime)+" takes no inline code", "Use CodeFromAsset, or Node.js or Python.")
	}
	f.l1.Props.Code.ZipFile = string(c)
}

// AssetOptions configures [CodeFromAssetWith]. Fields without a comment are those of [cdk.FileAssetProps].
type AssetOptions struct {
	// FS, such as an embed.FS, is where the path is looked up. If nil, it is the disk.
	FS             fs.FS
	Exclude        []string
	IgnoreMode     cdk.IgnoreMode
	FollowSymlinks cdk.SymlinkFollowMode
	AssetHash      string
	ExtraHash      string
	DisplayName    string
	// SourceKMSKey encrypts Lambda's copy of a function's code. If nil, a key of AWS's does.
	SourceKMSKey *kms.Key
	// Readers may read the whole bucket that holds the asset.
	Readers []iam.Grantee
}

type assetCode struct {
	path    string
	options AssetOptions
}

// CodeFromAsset uploads a folder, or a .zip or .jar file. A relative path starts at the
// folder that the app is run in.
func CodeFromAsset(path string) Code { return assetCode{path: path} }

// CodeFromAssetWith is [CodeFromAsset] with options.
func CodeFromAssetWith(path string, options AssetOptions) Code {
	options.Exclude, options.Readers = slices.Clone(options.Exclude), slices.Clone(options.Readers)
	return assetCode{path, options}
}

func (c assetCode) bindToFunction(f *Function) { f.setZip(c) }

func (c assetCode) locate(owner cdk.Scope, use codeUse) cfnlambda.Function_Code {
	o := c.options
	asset := cdk.NewFileAsset(owner, "Code", cdk.FileAssetProps{Path: c.path, FS: o.FS, Exclude: o.Exclude, IgnoreMode: o.IgnoreMode,
		FollowSymlinks: o.FollowSymlinks, AssetHash: o.AssetHash, ExtraHash: o.ExtraHash, DisplayName: o.DisplayName})
	if name := strings.ToLower(c.path); asset.IsFile() && !strings.HasSuffix(name, ".zip") && !strings.HasSuffix(name, ".jar") {
		l2.Fail(owner, `the code "`+c.path+`" is a file, and no zip archive`, "Give its folder, or a .zip or .jar file.")
	}
	asset.AddResourceMetadata(use.resource, use.property)
	if len(o.Readers) > 0 {
		bucket := s3.BucketFromName(asset, "AssetBucket", asset.BucketName())
		for _, reader := range o.Readers {
			bucket.GrantRead(reader)
		}
	}
	return cfnlambda.Function_Code{S3Bucket: asset.BucketName(), S3Key: asset.ObjectKey(), SourceKMSKeyArn: keyARN(o.SourceKMSKey)}
}
