package server

import (
	"encoding/json"
	"net/http"
	"reflect"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/internal/engine"
)

// jsonProtocol is AWS JSON 1.1, where the X-Amz-Target header names the action.
type jsonProtocol struct {
	target  string
	actions map[string]action
}

func (p jsonProtocol) serve(c *call) error {
	name := strings.TrimPrefix(c.r.Header.Get("X-Amz-Target"), p.target+".")
	run, ok := p.actions[name]
	if !ok {
		return refusal(http.StatusBadRequest, "UnknownOperationException", "cairn does not support the action %q of %s.", name, c.service)
	}
	body, err := c.body()
	if err != nil {
		return err
	}
	out, err := run(c, func(in any) error {
		if err := json.Unmarshal(body, in); err != nil && len(body) > 0 {
			return refusal(http.StatusBadRequest, "SerializationException", "The body of the request cannot be read: %v.", err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	c.replyJSON(http.StatusOK, jsonValue(reflect.ValueOf(out)))
	return nil
}

func (jsonProtocol) refuse(c *call, e *engine.Error) {
	c.w.Header().Set("X-Amzn-Errortype", e.Code)
	c.replyJSON(e.Status, map[string]string{"__type": e.Code, "message": e.Message})
}

func (c *call) replyJSON(status int, value any) {
	body, _ := json.Marshal(value) // plain values always encode
	c.reply(status, "application/x-amz-json-1.1", body)
}

// jsonValue turns v into plain values, with times in seconds since 1970.
func jsonValue(v reflect.Value) any {
	v = reflect.Indirect(v)
	switch v.Kind() {
	case reflect.Slice:
		list := make([]any, v.Len())
		for i := range list {
			list[i] = jsonValue(v.Index(i))
		}
		return list
	case reflect.Struct:
		if t, ok := reflect.TypeAssert[time.Time](v); ok {
			return float64(t.UnixMilli()) / 1000
		}
		object := map[string]any{}
		for _, f := range fieldsOf(v.Type()) {
			// These services send a list even when it is empty, and scripts count on it.
			if member := v.FieldByIndex(f.index); !absent(member) || member.Kind() == reflect.Slice {
				object[f.name] = jsonValue(member)
			}
		}
		return object
	}
	return v.Interface()
}
