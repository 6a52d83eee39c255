package lambda

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

// S3ObjectStorageMode says where Lambda keeps code that comes from a bucket.
type S3ObjectStorageMode string

// The storage modes.
const (
	// S3ObjectStorageModeCopy copies the object into Lambda's own storage.
	S3ObjectStorageModeCopy S3ObjectStorageMode = "COPY"
	// S3ObjectStorageModeReference reads it from the bucket, whose policy is made to allow that.
	S3ObjectStorageModeReference S3ObjectStorageMode = "REFERENCE"
)

// BucketOptions configures [CodeFromBucketV2].
type BucketOptions struct {
	// ObjectVersion picks a version of the object. If empty, it is the newest at deployment.
	ObjectVersion string
	// S3ObjectStorageMode is [S3ObjectStorageModeCopy] if empty. The other needs ObjectVersion.
	S3ObjectStorageMode S3ObjectStorageMode
	// SourceKMSKey encrypts Lambda's copy of a function's code. If nil, a key of AWS's does.
	SourceKMSKey *kms.Key
}

type bucketCode struct {
	bucket  *s3.Bucket
	key     string
	options BucketOptions
}

// CodeFromBucket takes a zip archive from a bucket in the same region. A new archive under
// the same key is not deployed: change the key, or name a version with [CodeFromBucketV2].
func CodeFromBucket(bucket *s3.Bucket, key string) Code { return bucketCode{bucket: bucket, key: key} }

// CodeFromBucketV2 is [CodeFromBucket] with options.
func CodeFromBucketV2(bucket *s3.Bucket, key string, options BucketOptions) Code {
	return bucketCode{bucket, key, options}
}

func (c bucketCode) bindToFunction(f *Function) { f.setZip(c) }

func (c bucketCode) locate(owner cdk.Scope, use codeUse) cfnlambda.Function_Code {
	if !l2.Required(owner, "the code's bucket", c.bucket) || !l2.Required(owner, "the code's key", c.key) {
		return cfnlambda.Function_Code{S3Bucket: "missing", S3Key: "missing"}
	}
	mode := c.options.S3ObjectStorageMode
	if mode == S3ObjectStorageModeReference && l2.Required(owner, "with S3ObjectStorageModeReference, ObjectVersion", c.options.ObjectVersion) {
		c.letLambdaRead(owner, use)
	}
	return cfnlambda.Function_Code{
		S3Bucket: c.bucket.Name(), S3Key: c.key, S3ObjectVersion: c.options.ObjectVersion, SourceKMSKeyArn: keyARN(c.options.SourceKMSKey),
		S3ObjectStorageMode: l2.OneOf(owner, "S3ObjectStorageMode", mode, S3ObjectStorageModeCopy, S3ObjectStorageModeReference),
	}
}

func (c bucketCode) letLambdaRead(owner cdk.Scope, use codeUse) {
	result := c.bucket.AddToResourcePolicy(iam.PolicyStatement{
		Actions:    []string{"s3:GetObject", "s3:GetObjectVersion"},
		Resources:  []string{c.bucket.ARNForObjects(c.key)},
		Principals: []iam.Principal{servicePrincipal},
		Conditions: iam.Conditions{
			"StringEquals": {"aws:SourceAccount": cdk.StackOf(owner).Account()},
			"ArnLike":      {"aws:SourceArn": formatARN(owner, use.arnKind, "*")},
		},
	})
	if !result.Added {
		cdk.AnnotationsOf(owner).AddWarning("@aws-cdk/aws-lambda:s3ObjectStorageModeReferenceImportedBucketPolicy",
			"The code's bucket is imported. Its policy must let lambda.amazonaws.com get the object and its versions.")
	}
	iam.NewGrant(result).ApplyBefore(use.resource)
}

// CfnParametersCodeProps configures [CodeFromCfnParameters].
type CfnParametersCodeProps struct {
	// BucketNameParam and ObjectKeyParam say where the archive is. One that is nil is made.
	BucketNameParam, ObjectKeyParam *cdk.Parameter
	// SourceKMSKey encrypts Lambda's copy of a function's code. If nil, a key of AWS's does.
	SourceKMSKey *kms.Key
}

// CfnParametersCode is code whose place in S3 is given at deployment.
type CfnParametersCode struct{ props CfnParametersCodeProps }

// CodeFromCfnParameters takes the bucket and key of a zip archive from parameters of the template.
func CodeFromCfnParameters(props CfnParametersCodeProps) *CfnParametersCode {
	return &CfnParametersCode{props}
}

func (c *CfnParametersCode) bindToFunction(f *Function) { f.setZip(c) }

func (c *CfnParametersCode) locate(owner cdk.Scope, _ codeUse) cfnlambda.Function_Code {
	value := func(parameter **cdk.Parameter, id string) string {
		if *parameter == nil {
			*parameter = cdk.NewParameter(owner, id, cdk.ParameterProps{Type: "String"})
		}
		return (*parameter).ValueAsString()
	}
	return cfnlambda.Function_Code{
		S3Bucket:        value(&c.props.BucketNameParam, "LambdaSourceBucketNameParameter"),
		S3Key:           value(&c.props.ObjectKeyParam, "LambdaSourceObjectKeyParameter"),
		SourceKMSKeyArn: keyARN(c.props.SourceKMSKey),
	}
}

// BucketNameParam returns the parameter for the bucket. If it was not given, it is nil until the code is used.
func (c *CfnParametersCode) BucketNameParam() *cdk.Parameter { return c.props.BucketNameParam }

// ObjectKeyParam returns the parameter for the key. If it was not given, it is nil until the code is used.
func (c *CfnParametersCode) ObjectKeyParam() *cdk.Parameter { return c.props.ObjectKeyParam }
