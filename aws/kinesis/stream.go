package kinesis

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnkinesis"
)

const managedKey = "alias/aws/kinesis"

// Stream is a Kinesis data stream, of this app or imported.
type Stream struct {
	cdk.Construct
	// l1 is nil if the stream is imported.
	l1        *cfnkinesis.Stream
	env       cdk.Environment
	arn, name string
	key       *kms.Key
	policy    *ResourcePolicy
}

// NewStream adds a stream.
func NewStream(scope cdk.Scope, id string, props StreamProps) *Stream {
	s := &Stream{key: props.EncryptionKey}
	cdk.Register(s, scope, id)
	s.env = l2.Env(s)

	name := cdk.NewPhysicalName(s, props.StreamName)
	retention := l2.Span{Unit: time.Hour, Least: l2.Day, Most: 365 * l2.Day}
	l1 := cfnkinesis.StreamProps{
		Name:                     name.Property(),
		RetentionPeriodHours:     retention.Unless0(s, "RetentionPeriod", cmp.Or(props.RetentionPeriod, l2.Day)),
		ShardCount:               s.shardCount(props),
		StreamEncryption:         s.encryption(props.Encryption),
		DesiredShardLevelMetrics: s.shardMetrics(props.ShardLevelMetrics),
	}
	if props.StreamMode != "" {
		l1.StreamModeDetails = &cfnkinesis.Stream_StreamModeDetails{StreamMode: l2.OneOf(s, "StreamMode", props.StreamMode, StreamModeProvisioned, StreamModeOnDemand)}
	}
	s.l1 = cfnkinesis.NewStream(s, "Resource", l1)
	if props.Encryption == "" && s.key == nil {
		s.encryptWherePossible()
	}
	s.l1.ApplyRemovalPolicy(props.RemovalPolicy)

	s.name = name.Name(s.l1.Ref())
	s.arn = name.Derived(s.l1.AttrArn(), func(name string) string {
		return cdk.StackOf(s).FormatARN(cdk.ARN{Service: "kinesis", Resource: "stream", ResourceName: name})
	})
	return s
}

func (s *Stream) shardCount(props StreamProps) *int {
	if props.StreamMode == StreamModeOnDemand {
		l2.NotBoth(s, "ShardCount", props.ShardCount != 0, "StreamModeOnDemand", true)
		return nil
	}
	if props.ShardCount < 0 && !cdk.IsUnresolved(props.ShardCount) {
		l2.Fail(s, fmt.Sprintf("ShardCount is %d", props.ShardCount), "Give at least 1.")
	}
	return new(cmp.Or(props.ShardCount, 1))
}

func (s *Stream) shardMetrics(metrics []ShardLevelMetrics) []string {
	if len(metrics) > 1 && slices.Contains(metrics, ShardLevelMetricsAll) {
		l2.Fail(s, "ShardLevelMetrics has ShardLevelMetricsAll and others", "Keep either it or the others.")
	} else if len(slices.Compact(slices.Sorted(slices.Values(metrics)))) < len(metrics) {
		l2.Fail(s, "ShardLevelMetrics has a metric twice", "Name each once.")
	}
	return l2.Strings(metrics)
}

func (s *Stream) encryption(kind StreamEncryption) *cfnkinesis.Stream_StreamEncryption {
	l2.OneOf(s, "Encryption", kind, StreamEncryptionUnencrypted, StreamEncryptionKMS, StreamEncryptionManaged)
	switch {
	case s.key != nil && kind != "" && kind != StreamEncryptionKMS:
		l2.Fail(s, fmt.Sprintf("EncryptionKey cannot go with the encryption %q", kind), "Use StreamEncryptionKMS, or leave the key out.")
	case s.key == nil && kind == StreamEncryptionKMS:
		s.key = kms.NewKey(s, "Key", kms.KeyProps{Description: "Created by " + s.Node().Path()})
	}
	switch {
	case s.key != nil:
		return &cfnkinesis.Stream_StreamEncryption{EncryptionType: "KMS", KeyId: s.key.ARN()}
	case kind == StreamEncryptionManaged:
		return &cfnkinesis.Stream_StreamEncryption{EncryptionType: "KMS", KeyId: managedKey}
	}
	return nil
}

// encryptWherePossible needs an override, since the L1's struct cannot hold an Fn::If.
func (s *Stream) encryptWherePossible() {
	const id = "AwsCdkKinesisEncryptedStreamsUnsupportedRegions"
	stack := cdk.StackOf(s)
	unsupported, ok := stack.Node().Child(id).(*cdk.Condition)
	if !ok {
		unsupported = cdk.NewCondition(stack, id, cdk.ConditionProps{
			Expression: cdk.FnOr(cdk.FnEquals(cdk.AWSRegion, "cn-north-1"), cdk.FnEquals(cdk.AWSRegion, "cn-northwest-1")),
		})
	}
	managed := cdk.Object{{Key: "EncryptionType", Value: "KMS"}, {Key: "KeyId", Value: managedKey}}
	s.l1.AddPropertyOverride("StreamEncryption", cdk.FnIf(unsupported, cdk.AWSNoValue, managed))
}

// StreamAttributes describes a stream that exists already.
type StreamAttributes struct {
	// StreamARN is required.
	StreamARN string
	// EncryptionKey is the stream's key. Without it, grants leave the key out.
	EncryptionKey *kms.Key
}

// StreamFromARN imports a stream. Its policy cannot be changed, so grants reach only the grantee's.
func StreamFromARN(scope cdk.Scope, id, arn string) *Stream {
	return StreamFromAttributes(scope, id, StreamAttributes{StreamARN: arn})
}

// StreamFromAttributes is [StreamFromARN] for a stream of which more is known.
func StreamFromAttributes(scope cdk.Scope, id string, attrs StreamAttributes) *Stream {
	s := &Stream{arn: attrs.StreamARN, key: attrs.EncryptionKey}
	cdk.Register(s, scope, id)
	parts := cdk.StackOf(s).SplitARN(s.arn, cdk.ARNFormatSlashResourceName)
	s.env, s.name = l2.EnvOfARN(s, parts), parts.ResourceName
	return s
}

// L1 returns the CloudFormation resource, or nil if the stream is imported.
func (s *Stream) L1() *cfnkinesis.Stream { return s.l1 }

// ARN returns the stream's ARN.
func (s *Stream) ARN() string { return s.arn }

// Name returns the stream's name.
func (s *Stream) Name() string { return s.name }

// Env returns the stream's account and region.
func (s *Stream) Env() cdk.Environment { return s.env }

// EncryptionKey returns the stream's own KMS key, or nil.
func (s *Stream) EncryptionKey() *kms.Key { return s.key }

// ApplyRemovalPolicy says what becomes of the stream when it leaves its stack.
func (s *Stream) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(s, s.l1, policy) }
