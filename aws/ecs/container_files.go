package ecs

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// EnvironmentFile is a file of NAME=value lines in S3, whose name ends in ".env".
type EnvironmentFile struct{ path, bucketName, key string }

// EnvironmentFileFromAsset uploads a local file.
func EnvironmentFileFromAsset(path string) EnvironmentFile { return EnvironmentFile{path: path} }

// EnvironmentFileFromBucket refers to an object.
func EnvironmentFileFromBucket(bucket *s3.Bucket, key string) EnvironmentFile {
	if bucket == nil {
		return EnvironmentFile{}
	}
	return EnvironmentFile{bucketName: bucket.Name(), key: key}
}

func (c *ContainerDefinition) bindEnvironmentFile(file EnvironmentFile) cfnecs.TaskDefinition_EnvironmentFile {
	if file.path != "" {
		id := "EnvironmentFile"
		for n := 2; c.Node().Child(id) != nil; n++ {
			id = fmt.Sprint("EnvironmentFile", n)
		}
		asset := cdk.NewFileAsset(c, id, cdk.FileAssetProps{Path: file.path})
		if asset.IsZipArchive() {
			l2.Fail(c, fmt.Sprintf("the environment file %q is a folder or an archive", file.path), "Name one text file.")
		}
		file.bucketName, file.key = asset.BucketName(), asset.ObjectKey()
	} else {
		l2.Required(c, "the bucket and key of an environment file", file.key)
	}
	return cfnecs.TaskDefinition_EnvironmentFile{Type: "s3", Value: s3ARN(c, file.bucketName+"/"+file.key)}
}

func s3ARN(scope cdk.Scope, resource string) string {
	return "arn:" + cdk.StackOf(scope).Partition() + ":s3:::" + resource
}

// CredentialSpec says where the description of a group Managed Service Account is. The
// execution role must be allowed to read it.
type CredentialSpec string

// DomainJoinedCredentialSpec takes the ARN of an S3 object or an SSM parameter, for an
// instance that has joined the domain.
func DomainJoinedCredentialSpec(arn string) CredentialSpec {
	return CredentialSpec("credentialspec:" + arn)
}

// DomainlessCredentialSpec takes the ARN of an S3 object or an SSM parameter, for a
// machine outside the domain.
func DomainlessCredentialSpec(arn string) CredentialSpec {
	return CredentialSpec("credentialspecdomainless:" + arn)
}
