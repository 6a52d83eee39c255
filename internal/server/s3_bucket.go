package server

import (
	"cmp"
	"net/http"
	"net/url"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/internal/engine"
)

func listBuckets(s *s3Call) error {
	buckets, err := s.env.ListBuckets()
	if err != nil {
		return err
	}
	type summary struct {
		Name, BucketRegion string
		CreationDate       time.Time
	}
	prefix, region := s.query.Get("prefix"), s.query.Get("bucket-region")
	s.replyXML(http.StatusOK, "ListAllMyBucketsResult", s3Namespace, func(x *xmlWriter) {
		x.element("Buckets", func() {
			for _, b := range buckets {
				if strings.HasPrefix(b.Name, prefix) && (region == "" || region == b.Region) {
					x.value("Bucket", reflect.ValueOf(summary{b.Name, b.Region, b.CreationDate}))
				}
			}
		})
	})
	return nil
}

func createBucket(s *s3Call) error {
	var configuration struct{ LocationConstraint string }
	if err := s.readXML(&configuration); err != nil {
		return err
	}
	region := cmp.Or(configuration.LocationConstraint, s.region)
	if !regionName.MatchString(region) {
		return refusal(http.StatusBadRequest, "InvalidLocationConstraint", "The location constraint %q is not a region.", region)
	}
	if err := s.engine.Environment(s.account, region).CreateBucket(s.bucket); err != nil {
		return err
	}
	s.w.Header().Set("Location", "/"+s.bucket)
	return nil
}

func headBucket(s *s3Call) error {
	bucket, err := s.env.HeadBucket(s.bucket)
	if err == nil {
		s.w.Header().Set("X-Amz-Bucket-Region", bucket.Region)
	}
	return err
}

func deleteBucket(s *s3Call) error {
	return s.noContent(s.env.DeleteBucket(s.bucket))
}

func getBucketLocation(s *s3Call) error {
	bucket, err := s.env.HeadBucket(s.bucket)
	if err != nil {
		return err
	}
	s.replyXML(http.StatusOK, "LocationConstraint", s3Namespace, func(x *xmlWriter) {
		if bucket.Region != "us-east-1" { // which S3 gives as an empty constraint
			x.escape(bucket.Region)
		}
	})
	return nil
}

func getBucketEncryption(s *s3Call) error {
	bucket, err := s.env.HeadBucket(s.bucket)
	if err != nil {
		return err
	}
	type byDefault struct{ SSEAlgorithm, KMSMasterKeyID string }
	type rule struct{ ApplyServerSideEncryptionByDefault byDefault }
	// S3 encrypts every bucket, with its own key unless told otherwise.
	algorithm := cmp.Or(bucket.SSEAlgorithm, "AES256")
	return s.result("ServerSideEncryptionConfiguration", struct{ Rule rule }{rule{byDefault{algorithm, bucket.KMSMasterKeyID}}})
}

const maxKeysPerPage = 1000

type listBucketResult struct {
	Name, Prefix, Delimiter, StartAfter, EncodingType string
	ContinuationToken, NextContinuationToken          string
	KeyCount, MaxKeys                                 int
	IsTruncated                                       bool
	Contents                                          []listedObject
	CommonPrefixes                                    []commonPrefix
}

type listedObject struct {
	Key, ETag, StorageClass string
	Size                    int64
	LastModified            time.Time
}

type commonPrefix struct{ Prefix string }

func listObjectsV2(s *s3Call) error {
	maxKeys, err := strconv.Atoi(cmp.Or(s.query.Get("max-keys"), strconv.Itoa(maxKeysPerPage)))
	if err != nil || maxKeys < 0 {
		return refusal(http.StatusBadRequest, "InvalidArgument", "max-keys must be a whole number that is not negative.")
	}
	in := engine.ListObjectsV2Input{
		Bucket:            s.bucket,
		Prefix:            s.query.Get("prefix"),
		Delimiter:         s.query.Get("delimiter"),
		StartAfter:        s.query.Get("start-after"),
		ContinuationToken: s.query.Get("continuation-token"),
		MaxKeys:           new(min(maxKeys, maxKeysPerPage)),
	}
	out, err := s.env.ListObjectsV2(in)
	if err != nil {
		return err
	}
	encoding, encode := "", func(key string) string { return key }
	if s.query.Get("encoding-type") == "url" {
		encoding, encode = "url", url.QueryEscape
	}
	result := listBucketResult{
		Name:                  s.bucket,
		Prefix:                encode(in.Prefix),
		Delimiter:             encode(in.Delimiter),
		StartAfter:            encode(in.StartAfter),
		EncodingType:          encoding,
		ContinuationToken:     in.ContinuationToken,
		NextContinuationToken: out.NextContinuationToken,
		KeyCount:              len(out.Contents) + len(out.CommonPrefixes),
		MaxKeys:               maxKeys,
		IsTruncated:           out.IsTruncated,
	}
	for _, o := range out.Contents {
		result.Contents = append(result.Contents, listedObject{encode(o.Key), o.ETag, "STANDARD", o.Size, o.LastModified})
	}
	for _, prefix := range out.CommonPrefixes {
		result.CommonPrefixes = append(result.CommonPrefixes, commonPrefix{encode(prefix)})
	}
	return s.result("ListBucketResult", result)
}
