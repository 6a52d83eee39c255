package server

import (
	"encoding/xml"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine"
)

const s3Namespace = "http://s3.amazonaws.com/doc/2006-03-01/"

// s3Protocol is REST-XML: method, path and subresource choose the action.
type s3Protocol struct{}

var s3Actions = map[string]func(*s3Call) error{
	"GET /":                       listBuckets,
	"PUT /bucket":                 createBucket,
	"HEAD /bucket":                headBucket,
	"DELETE /bucket":              deleteBucket,
	"GET /bucket?location":        getBucketLocation,
	"GET /bucket?encryption":      getBucketEncryption,
	"GET /bucket?list-type":       listObjectsV2,
	"POST /bucket?delete":         deleteObjects,
	"PUT /bucket/key":             putObject,
	"GET /bucket/key":             getObject,
	"HEAD /bucket/key":            getObject,
	"DELETE /bucket/key":          deleteObject,
	"POST /bucket/key?uploads":    createMultipartUpload,
	"PUT /bucket/key?uploadId":    uploadPart,
	"POST /bucket/key?uploadId":   completeMultipartUpload,
	"DELETE /bucket/key?uploadId": abortMultipartUpload,
}

// s3Subresources are the query parameters that make a request another action.
// Were one ignored, a call that sets an object's tags would overwrite the object.
var s3Subresources = strings.Fields(`abac accelerate acl analytics annotation attributes cors delete encryption
	intelligent-tiering inventory legal-hold lifecycle list-type location logging metadataConfiguration
	metadataAnnotationTable metadataInventoryTable metadataJournalTable metadataTable metrics notification object-lock ownershipControls
	policy policyStatus publicAccessBlock renameObject replication requestPayment restore retention select session
	tagging torrent uploadId uploads versionId versioning versions website`)

// s3WriteModifiers are the headers that change what a write does.
var s3WriteModifiers = []string{"X-Amz-Copy-Source", "X-Amz-Write-Offset-Bytes", "If-Match", "If-None-Match"}

type s3Call struct {
	*call
	env         *engine.Environment
	bucket, key string
	query       url.Values
}

func (s3Protocol) serve(c *call) error {
	c.w.Header().Set("X-Amz-Request-Id", c.id)
	s := &s3Call{call: c, env: c.environment(), query: c.r.URL.Query()}
	path := strings.TrimPrefix(c.r.URL.Path, "/")
	if bucket, ok := strings.CutSuffix(hostname(c.r), ".localhost"); ok {
		s.bucket, s.key = bucket, path
	} else {
		s.bucket, s.key, _ = strings.Cut(path, "/")
	}
	route := s.route()
	run, ok := s3Actions[route]
	if !ok {
		return refusal(http.StatusNotImplemented, "NotImplemented", "cairn does not support the S3 request %q.", route)
	}
	if err := s.checkOwner(); err != nil {
		return err
	}
	return run(s)
}

func (s *s3Call) route() string {
	route := s.r.Method + " /"
	if s.bucket != "" {
		route += "bucket"
	}
	if s.key != "" {
		route += "/key"
	}
	for _, name := range s3Subresources {
		if s.query.Has(name) {
			route += "?" + name
		}
	}
	i := slices.IndexFunc(s3WriteModifiers, func(name string) bool { return s.r.Header.Get(name) != "" })
	if i >= 0 && s.r.Method != http.MethodGet && s.r.Method != http.MethodHead {
		route += " with " + s3WriteModifiers[i]
	}
	return route
}

func (s *s3Call) checkOwner() error {
	expected := s.r.Header.Get("X-Amz-Expected-Bucket-Owner")
	if expected == "" {
		return nil
	}
	bucket, err := s.env.HeadBucket(s.bucket)
	if err == nil && bucket.Account != expected {
		return refusal(http.StatusForbidden, "AccessDenied", "Access Denied")
	}
	return err
}

func (s3Protocol) refuse(c *call, e *engine.Error) {
	c.replyXML(e.Status, "Error", "", func(x *xmlWriter) {
		x.text("Code", e.Code)
		x.text("Message", e.Message)
		x.text("RequestId", c.id)
	})
}

// readXML decodes the body into v. An empty body leaves v as it is.
func (s *s3Call) readXML(v any) error {
	body, err := s.body()
	if err != nil || len(body) == 0 {
		return err
	}
	if err := xml.Unmarshal(body, v); err != nil {
		return malformedXML(err.Error())
	}
	return nil
}

func malformedXML(cause string) error {
	return refusal(http.StatusBadRequest, "MalformedXML", "The XML of the request is not valid: %s.", cause)
}

// result replies with the members of a struct. S3 repeats the name of a list
// for each item, with nothing around them.
func (s *s3Call) result(root string, result any) error {
	s.replyXML(http.StatusOK, root, s3Namespace, func(x *xmlWriter) {
		v := reflect.ValueOf(result)
		for _, f := range fieldsOf(v.Type()) {
			switch member := v.FieldByIndex(f.index); {
			case member.Kind() == reflect.Slice:
				for i := range member.Len() {
					x.value(f.name, member.Index(i))
				}
			case !absent(member):
				x.value(f.name, member)
			}
		}
	})
	return nil
}

// noContent ends an action that returns nothing.
func (s *s3Call) noContent(err error) error {
	if err == nil {
		s.w.WriteHeader(http.StatusNoContent)
	}
	return err
}
