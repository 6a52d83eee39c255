package lookup

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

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
	return securityGroupAnswer{cmp.Or(q.SecurityGroupID, "sg-"+q.digits("")), true}
}

// inventHostedZone gives stacks in all regions the same zone, as Route 53 is global.
func inventHostedZone(q Query) any {
	q.Key = fmt.Sprint(q.Account, q.zoneName(), q.PrivateZone)
	return hostedZoneAnswer{"/hostedzone/Z" + strings.ToUpper(q.digits("")), q.zoneName()}
}

func inventVPC(q Query) any {
	answer := vpcAnswer{ID: cmp.Or(q.Filter["vpc-id"], "vpc-"+q.digits("")), CIDR: "10.0.0.0/16", Owner: cmp.Or(q.Filter["owner-id"], q.Account)}
	for i, kind := range []string{public, private, isolated} {
		group := subnetGroup{Name: kind, Type: kind}
		for j, zone := range intrinsic.Zones(q.Region)[:3] {
			id := q.digits(kind + zone)
			group.Subnets = append(group.Subnets, subnet{"subnet-" + id, fmt.Sprintf("10.0.%d.0/24", 10*i+j), zone, "rtb-" + id})
		}
		answer.Groups = append(answer.Groups, group)
	}
	return answer
}
