package service

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// expand fills in a pattern. Its variables are
//
//	${partition} ${region} ${account} ${domain}   where the resource is
//	${in:sqs}                                     arn:aws:sqs:REGION:ACCOUNT
//	${name} ${id} ${arn}                          the resource's own
//	${hex:17} ${upper:13} ${lower:10} ${digits:3} made up; ${hex:17:x} is another
//	${uuid} ${octet:x}                            likewise
//	${Property} ${Outer/Inner}                    a property
//	${last:Property} ${tail:Property}             its end, from the last ":" or "/", or the first "/"
//	${A|B|=text}                                  the first that is not empty
func (r *Resource) expand(pattern string) string {
	return os.Expand(pattern, func(variable string) string {
		for choice := range strings.SplitSeq(variable, "|") {
			if value := r.variable(choice); value != "" {
				return value
			}
		}
		return ""
	})
}

var alphabets = map[string]string{
	"hex":    "0123456789abcdef",
	"upper":  "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
	"lower":  "abcdefghijklmnopqrstuvwxyz0123456789",
	"digits": "123456789",
}

func (r *Resource) variable(variable string) string {
	if literal, ok := strings.CutPrefix(variable, "="); ok {
		return literal
	}
	partition, domain := intrinsic.Partition(r.Region)
	switch name, argument, _ := strings.Cut(variable, ":"); name {
	case "partition":
		return partition
	case "domain":
		return domain
	case "region":
		return r.Region
	case "account":
		return r.Account
	case "in":
		return "arn:" + partition + ":" + argument + ":" + r.Region + ":" + r.Account
	case "name":
		return r.Name
	case "id":
		return r.PhysicalID
	case "arn":
		return r.arn()
	case "uuid":
		return UUID(r.Seed + variable)
	case "octet":
		return strconv.Itoa(4 + int(sha256.Sum256([]byte(r.Seed + variable))[0])%250)
	case "hex", "upper", "lower", "digits":
		size, _, _ := strings.Cut(argument, ":")
		length, _ := strconv.Atoi(size)
		return madeUp(r.Seed+variable, alphabets[name], length)
	case "last":
		value := r.text(argument)
		return value[strings.LastIndexAny(value, ":/")+1:]
	case "tail":
		value := r.text(argument)
		return value[strings.Index(value, "/")+1:]
	}
	return r.text(variable)
}

func madeUp(seed, alphabet string, length int) string {
	var text []byte
	for sum := sha256.Sum256([]byte(seed)); len(text) < length; sum = sha256.Sum256(sum[:]) {
		for _, b := range sum {
			text = append(text, alphabet[int(b)%len(alphabet)])
		}
	}
	return string(text[:length])
}

// UUID returns a UUID that follows from seed.
func UUID(seed string) string {
	b := sha256.Sum256([]byte(seed))
	b[6], b[8] = b[6]&0x0f|0x40, b[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:16])
}

// GeneratedName returns a name of at most limit bytes in CloudFormation's
// manner: the stack, the logical ID and a part that follows from seed.
func GeneratedName(stackName, logicalID, seed string, limit int) string {
	suffix := madeUp(seed, alphabets["upper"], 12)
	room := limit - len(suffix) - 2
	stackName = stackName[:min(len(stackName), max(room/2, room-len(logicalID)))]
	logicalID = logicalID[:min(len(logicalID), room-len(stackName))]
	return strings.TrimRight(stackName, "-") + "-" + logicalID + "-" + suffix
}

// generateName follows the model's "generated": a limit on length, with
// "lower" in front for a name in lower case, or else a pattern, which may use
// ${logical}.
func (r *Resource) generateName(stackName, logicalID string) string {
	rule := r.model().generated
	if strings.Contains(rule, "${") {
		return r.expand(strings.ReplaceAll(rule, "${logical}", logicalID))
	}
	size, lower := strings.CutPrefix(rule, "lower")
	limit, err := strconv.Atoi(size)
	if err != nil {
		limit = 64
	}
	name := GeneratedName(stackName, logicalID, r.Seed, limit)
	if lower {
		return strings.ToLower(name)
	}
	return name
}
