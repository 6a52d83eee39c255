package lookup

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// inventors give each provider an answer of the right shape, for an account that is not real.
var inventors = map[string]func(Query) any{
	"ami":                                 inventImage,
	"availability-zones":                  inventZones,
	"cc-api-provider":                     inventResources,
	"endpoint-service-availability-zones": inventZones,
	"hosted-zone":                         inventHostedZone,
	"security-group":                      inventSecurityGroup,
	"ssm":                                 inventParameter,
	"vpc-provider":                        inventVPC,
}

// digits returns 17 hex digits, as in an EC2 ID, that depend only on the query and part.
func (q Query) digits(part string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(q.Key+"\x00"+part)))[:17]
}

func inventZones(q Query) any { return intrinsic.Zones(q.Region) }

func inventImage(q Query) any { return "ami-" + q.digits("") }

// inventResources gives the app's own placeholder, since only the app knows the shape.
func inventResources(q Query) any {
	if q.DummyValue == nil {
		return []any{}
	}
	return q.DummyValue
}

func inventParameter(q Query) any { return "made-up-" + q.digits("") }

func inventSecurityGroup(q Query) any {
	return SecurityGroup{cmp.Or(q.SecurityGroupID, "sg-"+q.digits("")), true}
}

// inventHostedZone gives stacks in all regions the same zone, as Route 53 is global.
func inventHostedZone(q Query) any {
	q.Key = fmt.Sprint(q.Account, q.ZoneName(), q.PrivateZone)
	return HostedZone{"/hostedzone/Z" + strings.ToUpper(q.digits("")), q.ZoneName()}
}

func inventVPC(q Query) any {
	answer := VPC{ID: cmp.Or(q.Filter["vpc-id"], "vpc-"+q.digits("")), CIDR: "10.0.0.0/16", Owner: cmp.Or(q.Filter["owner-id"], q.Account)}
	for i, kind := range []string{Public, Private, Isolated} {
		group := SubnetGroup{Name: kind, Type: kind}
		for j, zone := range intrinsic.Zones(q.Region)[:3] {
			id := q.digits(kind + zone)
			group.Subnets = append(group.Subnets, Subnet{"subnet-" + id, fmt.Sprintf("10.0.%d.0/24", 10*i+j), zone, "rtb-" + id})
		}
		answer.Groups = append(answer.Groups, group)
	}
	return answer
}
