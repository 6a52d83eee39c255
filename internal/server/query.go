package server

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine"
)

// queryProtocol takes a form and answers in XML.
type queryProtocol struct {
	namespace string
	actions   map[string]action
}

func (p queryProtocol) serve(c *call) error {
	body, err := c.body()
	if err != nil {
		return err
	}
	form, err := parseForm(c.r.URL.RawQuery + "&" + string(body))
	if err != nil {
		return err
	}
	if form.children["Action"] == nil {
		return refusal(http.StatusBadRequest, "MissingAction", "The request has no Action parameter.")
	}
	name := form.children["Action"].value
	run, ok := p.actions[name]
	if !ok {
		return refusal(http.StatusBadRequest, "InvalidAction", "cairn does not support the action %q of %s.", name, c.service)
	}
	out, err := run(c, func(in any) error { return form.decode(reflect.ValueOf(in).Elem()) })
	if err != nil {
		return err
	}
	c.replyXML(http.StatusOK, name+"Response", p.namespace, func(x *xmlWriter) {
		x.value(name+"Result", reflect.ValueOf(out))
		x.element("ResponseMetadata", func() { x.text("RequestId", c.id) })
	})
	return nil
}

func (p queryProtocol) refuse(c *call, e *engine.Error) {
	blame := "Sender"
	if e.Status >= http.StatusInternalServerError {
		blame = "Receiver"
	}
	c.replyXML(e.Status, "ErrorResponse", p.namespace, func(x *xmlWriter) {
		x.element("Error", func() {
			x.text("Type", blame)
			x.text("Code", e.Code)
			x.text("Message", e.Message)
		})
		x.text("RequestId", c.id)
	})
}

// maxFormDepth is well above the dotted parts in any parameter of AWS.
const maxFormDepth = 16

// A form is the tree that dotted names such as Tags.member.1.Key describe.
type form struct {
	name     string
	value    string
	children map[string]*form
}

func parseForm(encoded string) (*form, error) {
	values, err := url.ParseQuery(encoded)
	if err != nil {
		return nil, refusal(http.StatusBadRequest, "MalformedQueryString", "The form cannot be read: %v.", err)
	}
	root := new(form)
	for name, given := range values {
		f, end := root, -1
		for _, part := range strings.SplitN(name, ".", maxFormDepth) {
			end += 1 + len(part)
			if f.children == nil {
				f.children = map[string]*form{}
			}
			if f.children[part] == nil {
				f.children[part] = &form{name: name[:end]}
			}
			f = f.children[part]
		}
		f.value = given[0]
	}
	return root, nil
}

// decode sets v from f, which may be nil. It skips the names that v lacks.
func (f *form) decode(v reflect.Value) error {
	if f == nil {
		return nil
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return f.decode(v.Elem())
	case reflect.Struct:
		for _, field := range fieldsOf(v.Type()) {
			if err := f.children[field.name].decode(v.FieldByIndex(field.index)); err != nil {
				return err
			}
		}
	case reflect.Slice:
		return f.decodeList(v)
	case reflect.Map:
		return f.decodeMap(v)
	case reflect.Bool:
		if !strings.EqualFold(f.value, "true") && !strings.EqualFold(f.value, "false") {
			return f.malformed("true or false")
		}
		v.SetBool(strings.EqualFold(f.value, "true"))
	case reflect.Int, reflect.Int32, reflect.Int64:
		n, err := strconv.ParseInt(f.value, 10, v.Type().Bits())
		if err != nil {
			return f.malformed("a whole number")
		}
		v.SetInt(n)
	default:
		v.SetString(f.value)
	}
	return nil
}

// decodeList makes a list that is not nil, since "Tags=" differs from no Tags.
func (f *form) decodeList(v reflect.Value) error {
	items, err := f.numbered("member")
	if err != nil {
		return err
	}
	v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	for i, item := range items {
		if err := item.decode(v.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func (f *form) decodeMap(v reflect.Value) error {
	entries, err := f.numbered("entry")
	if err != nil {
		return err
	}
	v.Set(reflect.MakeMap(v.Type()))
	for _, entry := range entries {
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		if err := cmp.Or(entry.children["key"].decode(key), entry.children["value"].decode(value)); err != nil {
			return err
		}
		v.SetMapIndex(key, value)
	}
	return nil
}

// numbered returns the children named label.N, in the order of N.
func (f *form) numbered(label string) ([]*form, error) {
	parent := f.children[label]
	if parent == nil && f.value == "" && f.children == nil {
		return nil, nil
	}
	malformed := f.malformed("given as " + f.name + "." + label + ".1 and so on")
	if parent == nil {
		return nil, malformed
	}
	byNumber := make(map[uint64]*form, len(parent.children))
	for digits, item := range parent.children {
		n, err := strconv.ParseUint(digits, 10, 64)
		if err != nil || byNumber[n] != nil {
			return nil, malformed
		}
		byNumber[n] = item
	}
	items := make([]*form, 0, len(byNumber))
	for _, n := range slices.Sorted(maps.Keys(byNumber)) {
		items = append(items, byNumber[n])
	}
	return items, nil
}

// malformed leaves out the value, which may be a secret.
func (f *form) malformed(want string) error {
	return refusal(http.StatusBadRequest, "MalformedInput", "%s must be %s.", f.name, want)
}
