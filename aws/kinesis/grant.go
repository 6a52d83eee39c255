package kinesis

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

func readActions() []string {
	return []string{
		"kinesis:DescribeStreamSummary", "kinesis:GetRecords", "kinesis:GetShardIterator", "kinesis:ListShards",
		"kinesis:SubscribeToShard", "kinesis:DescribeStream", "kinesis:ListStreams", "kinesis:DescribeStreamConsumer",
	}
}

// Grant lets g do those actions to the stream. It gives no access to the stream's key.
func (s *Stream) Grant(g iam.Grantee, actions ...string) *iam.Grant {
	return iam.GrantOnPrincipalOrResource(s, iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{s.arn}})
}

// GrantRead lets g describe the stream, read its records, and decrypt them with its key.
func (s *Stream) GrantRead(g iam.Grantee) *iam.Grant {
	return s.grantWithKey(g, readActions(), "kms:Decrypt")
}

// GrantWrite lets g add records, and encrypt them with the stream's key.
func (s *Stream) GrantWrite(g iam.Grantee) *iam.Grant {
	return s.grantWithKey(g, []string{"kinesis:ListShards", "kinesis:PutRecord", "kinesis:PutRecords"}, "kms:Encrypt", "kms:ReEncrypt*", "kms:GenerateDataKey*")
}

// GrantReadWrite gives what both [Stream.GrantRead] and [Stream.GrantWrite] do.
func (s *Stream) GrantReadWrite(g iam.Grantee) *iam.Grant {
	return s.grantWithKey(g, append(readActions(), "kinesis:PutRecord", "kinesis:PutRecords"), "kms:Decrypt", "kms:Encrypt", "kms:ReEncrypt*", "kms:GenerateDataKey*")
}

func (s *Stream) grantWithKey(g iam.Grantee, actions []string, keyActions ...string) *iam.Grant {
	grant := s.Grant(g, actions...)
	if s.key != nil && !l2.IsNil(g) {
		s.key.Grant(g, keyActions...)
	}
	return grant
}
