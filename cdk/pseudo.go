package cdk

// Tokens for CloudFormation's pseudo-parameters. They speak of the stack in which
// they are used. Prefer the methods of [Stack], which give plain text where it is known.
const (
	AWSAccountID = "^Tk9z-pAccountId.13e5c80b-z9kT^"
	AWSRegion    = "^Tk9z-pRegion.c8085ab6-z9kT^"
	AWSPartition = "^Tk9z-pPartition.ef826b07-z9kT^"
	AWSURLSuffix = "^Tk9z-pURLSuffix.ba70212a-z9kT^"
	AWSStackName = "^Tk9z-pStackName.e4107dea-z9kT^"
	AWSStackID   = "^Tk9z-pStackId.e9db81d8-z9kT^"
	// AWSNoValue, as a branch of [FnIf], leaves the property out.
	AWSNoValue = "^Tk9z-pNoValue.3e707d7f-z9kT^"
)

// AWSNotificationARNs returns a token for the topics that receive the events of
// the stack in which it is used.
func AWSNotificationARNs() []string { return AsList(FnRef("AWS::NotificationARNs")) }

// partitionRef is in nearly every ARN. Resolved values are never changed, so one serves all.
var partitionRef any = Object{{"Ref", "AWS::Partition"}}

func resolvePseudo(name string) any {
	switch name {
	case "Empty":
		return ""
	case "Null":
		return nil
	case "Partition":
		return partitionRef
	}
	return Object{{"Ref", "AWS::" + name}}
}
