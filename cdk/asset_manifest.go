package cdk

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"path"

	"github.com/cairn-cdk/cairn/assembly"
)

// assetSet holds what must be published before a top-level stack is deployed.
type assetSet struct {
	files  map[string]assembly.FileAsset
	images map[string]assembly.DockerImageAsset
}

// stagedAsset puts an asset's content at a path in the cloud assembly.
type stagedAsset func(ctx context.Context, path string) error

// addFile has a file published before the stack is deployed, and says where to.
// The source's path is relative to the stack's folder in the cloud assembly.
func (s *Stack) addFile(hash string, source assembly.FileSource, displayName string) assembly.FileDestination {
	return s.addFileAt("", hash, source, displayName)
}

// addFileAt is addFile with an object key. If that is empty, it comes from the hash.
func (s *Stack) addFileAt(key, hash string, source assembly.FileSource, displayName string) assembly.FileDestination {
	s = s.top()
	switch prefix := s.props.Synthesizer.BucketPrefix; {
	case key != "":
		hash = hashHex([]byte(key)) // the same content may go to several keys
	case source.Packaging == assembly.PackagingZip:
		key = prefix + hash + ".zip"
	default:
		key = prefix + hash + path.Ext(source.Path)
	}
	destination := s.fileDestination(key)
	if s.assets.files == nil {
		s.assets.files = map[string]assembly.FileAsset{}
	}
	if _, ok := s.assets.files[hash]; !ok {
		s.assets.files[hash] = assembly.FileAsset{DisplayName: displayName, Source: source,
			Destinations: map[string]assembly.FileDestination{s.destinationKey(destination): destination}}
	}
	return destination
}

func (s *Stack) fileDestination(key string) assembly.FileDestination {
	s = s.top()
	config := s.props.Synthesizer
	return assembly.FileDestination{
		BucketName: s.specialize(config.FileAssetsBucketName),
		ObjectKey:  key,
		Region:     s.env.Region,
		AssumeRole: s.assumeRole(config.FileAssetPublishingRoleARN, config.FileAssetPublishingExternalID),
	}
}

// addImage has an image built and pushed before the stack is deployed, and says where to.
// If tag is empty, it comes from the hash.
func (s *Stack) addImage(tag, hash, assetName string, source assembly.DockerImageSource, displayName string) assembly.DockerImageDestination {
	s = s.top()
	config := s.props.Synthesizer
	destination := assembly.DockerImageDestination{
		RepositoryName: s.specialize(config.ImageAssetsRepositoryName),
		ImageTag:       cmp.Or(tag, config.DockerTagPrefix+hash),
		Region:         s.env.Region,
		AssumeRole:     s.assumeRole(config.ImageAssetPublishingRoleARN, config.ImageAssetPublishingExternalID),
	}
	id := cmp.Or(tag, hash)
	if assetName != "" {
		id = assetName + "-" + id
	}
	if s.assets.images == nil {
		s.assets.images = map[string]assembly.DockerImageAsset{}
	}
	if _, ok := s.assets.images[id]; !ok {
		s.assets.images[id] = assembly.DockerImageAsset{DisplayName: displayName, Source: source,
			Destinations: map[string]assembly.DockerImageDestination{s.destinationKey(destination): destination}}
	}
	return destination
}

// destinationKey names a destination as the CDK does.
func (s *Stack) destinationKey(destination any) string {
	text, _ := json.Marshal(destination) // strings alone cannot fail
	return cmp.Or(s.env.Account, "current_account") + "-" + cmp.Or(s.env.Region, "current_region") + "-" + hashHex(text)[:8]
}

func hashHex(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
