package sns

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

// Grant lets g do those actions to the topic. It gives no access to the topic's key.
func (t *Topic) Grant(g iam.Grantee, actions ...string) *iam.Grant {
	return iam.GrantOnPrincipalOrResource(t, iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{t.arn}})
}

// GrantOnKey lets g do those actions to the topic's KMS key, if it has one.
func (t *Topic) GrantOnKey(g iam.Grantee, actions ...string) *iam.Grant {
	if t.key == nil || !l2.Required(t, "the grantee", g) {
		return iam.NewGrant()
	}
	return t.key.Grant(g, actions...)
}

// GrantPublish lets g publish to the topic, and use its key for that.
func (t *Topic) GrantPublish(g iam.Grantee) *iam.Grant {
	grant := t.Grant(g, "sns:Publish")
	t.GrantOnKey(g, "kms:Decrypt", "kms:GenerateDataKey*")
	return grant
}

// GrantSubscribe lets g subscribe to the topic.
func (t *Topic) GrantSubscribe(g iam.Grantee) *iam.Grant { return t.Grant(g, "sns:Subscribe") }
