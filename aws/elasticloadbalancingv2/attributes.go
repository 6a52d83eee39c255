package elasticloadbalancingv2

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

type attribute struct{ Key, Value string }

// attributeEntry is the shape that the attributes of all three L1s share.
type attributeEntry interface {
	cfnelb.LoadBalancer_LoadBalancerAttribute | cfnelb.Listener_ListenerAttribute | cfnelb.TargetGroup_TargetGroupAttribute
}

// withAttribute keeps a key in the place where it was first set.
func withAttribute[E attributeEntry](list []E, key, value string) []E {
	entry := E(attribute{key, cmp.Or(value, cdk.Empty)})
	if i := slices.IndexFunc(list, func(e E) bool { return attribute(e).Key == key }); i >= 0 {
		list[i] = entry
		return list
	}
	return append(list, entry)
}

func withoutAttribute[E attributeEntry](list []E, key string) []E {
	list = slices.DeleteFunc(list, func(e E) bool { return attribute(e).Key == key })
	if len(list) == 0 {
		return nil
	}
	return list
}

// setter sets the attributes that props ask for, and passes over unset ones.
type setter func(key, value string)

func (set setter) text(key, value string) {
	if value != "" {
		set(key, value)
	}
}

func (set setter) flag(key string, value *bool) {
	if value != nil {
		set(key, strconv.FormatBool(*value))
	}
}

func (set setter) number(key string, value *int) {
	if value != nil {
		set(key, strconv.Itoa(*value))
	}
}
