package server

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/cairn-cdk/cairn/internal/engine"
)

func putObject(s *s3Call) error {
	body, err := newUpload(s.r)
	if err != nil {
		return err
	}
	object, err := s.env.PutObject(engine.PutObjectInput{
		Bucket: s.bucket, Key: s.key, ContentType: s.r.Header.Get("Content-Type"), Body: body,
	})
	if err == nil {
		body.acknowledge(s.w.Header(), object.ETag)
	}
	return err
}

// getObject answers HEAD too, and honours ranges and conditions.
func getObject(s *s3Call) error {
	object, content, err := s.env.GetObject(s.bucket, s.key)
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	s.w.Header().Set("ETag", object.ETag)
	s.w.Header().Set("Content-Type", cmp.Or(object.ContentType, "binary/octet-stream"))
	http.ServeContent(s.w, s.r, "", object.LastModified, content)
	return nil
}

func deleteObject(s *s3Call) error {
	return s.noContent(s.env.DeleteObject(s.bucket, s.key))
}

func deleteObjects(s *s3Call) error {
	type named struct{ Key string }
	var request struct {
		Object []named
		Quiet  bool
	}
	if err := s.readXML(&request); err != nil {
		return err
	}
	if n := len(request.Object); n == 0 || n > maxKeysPerPage {
		return malformedXML("it must name 1 to 1000 objects")
	}
	for _, object := range request.Object {
		if err := s.env.DeleteObject(s.bucket, object.Key); err != nil {
			return err
		}
	}
	if request.Quiet {
		request.Object = nil
	}
	return s.result("DeleteResult", struct{ Deleted []named }{request.Object})
}

func createMultipartUpload(s *s3Call) error {
	id, err := s.env.CreateMultipartUpload(s.bucket, s.key, s.r.Header.Get("Content-Type"))
	if err != nil {
		return err
	}
	return s.result("InitiateMultipartUploadResult", struct {
		Bucket, Key string
		UploadID    string `wire:"UploadId"`
	}{s.bucket, s.key, id})
}

func uploadPart(s *s3Call) error {
	number, err := strconv.Atoi(s.query.Get("partNumber"))
	if err != nil {
		return refusal(http.StatusBadRequest, "InvalidArgument", "partNumber must be a whole number.")
	}
	body, err := newUpload(s.r)
	if err != nil {
		return err
	}
	etag, err := s.env.UploadPart(engine.UploadPartInput{
		Bucket: s.bucket, Key: s.key, UploadId: s.query.Get("uploadId"), PartNumber: number, Body: body,
	})
	if err == nil {
		body.acknowledge(s.w.Header(), etag)
	}
	return err
}

func completeMultipartUpload(s *s3Call) error {
	var request struct{ Part []engine.CompletedPart }
	if err := s.readXML(&request); err != nil {
		return err
	}
	if len(request.Part) == 0 {
		return malformedXML("it names no part")
	}
	object, err := s.env.CompleteMultipartUpload(engine.CompleteMultipartUploadInput{
		Bucket: s.bucket, Key: s.key, UploadId: s.query.Get("uploadId"), Parts: request.Part,
	})
	if err != nil {
		return err
	}
	location := "http://" + s.r.Host + s.r.URL.EscapedPath()
	return s.result("CompleteMultipartUploadResult", struct{ Location, Bucket, Key, ETag string }{location, s.bucket, s.key, object.ETag})
}

func abortMultipartUpload(s *s3Call) error {
	return s.noContent(s.env.AbortMultipartUpload(s.bucket, s.key, s.query.Get("uploadId")))
}
