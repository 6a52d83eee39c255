package server_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"

	"github.com/cairn-cdk/cairn/internal/server"
)

var bucket = new("assets")

func newBucket(t *testing.T, h http.Handler, options ...func(*s3.Options)) *s3.Client {
	client := s3.NewFromConfig(configFor(h, "any"), options...)
	_, err := client.CreateBucket(t.Context(), &s3.CreateBucketInput{
		Bucket:                    bucket,
		CreateBucketConfiguration: &types.CreateBucketConfiguration{LocationConstraint: types.BucketLocationConstraintEuWest1},
	})
	check(t, err)
	return client
}

func put(t *testing.T, client *s3.Client, key, content string) {
	t.Helper()
	_, err := client.PutObject(t.Context(), &s3.PutObjectInput{Bucket: bucket, Key: &key, Body: strings.NewReader(content)})
	check(t, err)
}

// content returns an object's content, or the code of the error.
func content(t *testing.T, client *s3.Client, key string, byteRange *string) string {
	t.Helper()
	out, err := client.GetObject(t.Context(), &s3.GetObjectInput{Bucket: bucket, Key: &key, Range: byteRange})
	if err != nil {
		return errorCode(out, err)
	}
	data, err := io.ReadAll(out.Body)
	check(t, err)
	return string(data)
}

func TestBuckets(t *testing.T) {
	client, ctx := newBucket(t, newHandler(t)), t.Context()
	location, err := client.GetBucketLocation(ctx, &s3.GetBucketLocationInput{Bucket: bucket, ExpectedBucketOwner: new(server.DefaultAccount)})
	check(t, err)
	equal(t, "location", location.LocationConstraint, "eu-west-1")
	encryption, err := client.GetBucketEncryption(ctx, &s3.GetBucketEncryptionInput{Bucket: bucket})
	check(t, err)
	equal(t, "algorithm", encryption.ServerSideEncryptionConfiguration.Rules[0].ApplyServerSideEncryptionByDefault.SSEAlgorithm, "AES256")
	list, err := client.ListBuckets(ctx, nil)
	check(t, err)
	equal(t, "listed", *list.Buckets[0].Name, *bucket)
	equal(t, "wrong owner", errorCode(client.GetBucketLocation(ctx, &s3.GetBucketLocationInput{Bucket: bucket, ExpectedBucketOwner: new("111122223333")})), "AccessDenied")

	equal(t, "head", errorCode(client.HeadBucket(ctx, &s3.HeadBucketInput{Bucket: bucket})), "no error")
	equal(t, "delete", errorCode(client.DeleteBucket(ctx, &s3.DeleteBucketInput{Bucket: bucket})), "no error")
	equal(t, "head after delete", errorCode(client.HeadBucket(ctx, &s3.HeadBucketInput{Bucket: bucket})), "NotFound")
	equal(t, "get after delete", content(t, client, "k", nil), "NoSuchBucket")
}

func TestObjects(t *testing.T) {
	for _, endpoint := range []string{server.Endpoint, "http://localhost:4566"} { // the second puts the bucket in the host
		t.Run(endpoint, func(t *testing.T) {
			client, ctx := newBucket(t, newHandler(t), func(o *s3.Options) { o.BaseEndpoint = &endpoint }), t.Context()
			const key = "a//../é +%?.json"
			put(t, client, key, "content")
			equal(t, "content", content(t, client, key, nil), "content")
			equal(t, "range", content(t, client, key, new("bytes=1-3")), "ont")
			head, err := client.HeadObject(ctx, &s3.HeadObjectInput{Bucket: bucket, Key: new(key)})
			check(t, err)
			equal(t, "length", *head.ContentLength, 7)

			tagging := &s3.PutObjectTaggingInput{Bucket: bucket, Key: new(key), Tagging: &types.Tagging{TagSet: []types.Tag{}}}
			equal(t, "tagging", errorCode(client.PutObjectTagging(ctx, tagging)), "NotImplemented")
			equal(t, "copy", errorCode(client.CopyObject(ctx, &s3.CopyObjectInput{Bucket: bucket, Key: new(key), CopySource: new("a/b")})), "NotImplemented")
			equal(t, "content after refused writes", content(t, client, key, nil), "content")

			_, err = client.DeleteObject(ctx, &s3.DeleteObjectInput{Bucket: bucket, Key: new(key)})
			check(t, err)
			equal(t, "content after delete", content(t, client, key, nil), "NoSuchKey")
		})
	}
}

func TestListAndDeleteObjects(t *testing.T) {
	client, ctx := newBucket(t, newHandler(t)), t.Context()
	for _, key := range []string{"a b", "c/1", "c/2", "d"} {
		put(t, client, key, "x")
	}
	list := func(in s3.ListObjectsV2Input) (names string) {
		in.Bucket = bucket
		for pages := s3.NewListObjectsV2Paginator(client, &in); pages.HasMorePages(); names += "|" {
			page, err := pages.NextPage(ctx)
			check(t, err)
			for _, object := range page.Contents {
				names += *object.Key + ","
			}
			for _, common := range page.CommonPrefixes {
				names += *common.Prefix + ","
			}
		}
		return names
	}
	equal(t, "pages", list(s3.ListObjectsV2Input{Delimiter: new("/"), MaxKeys: new(int32(2))}), "a b,c/,|d,|")
	equal(t, "encoded", list(s3.ListObjectsV2Input{Prefix: new("a"), EncodingType: types.EncodingTypeUrl}), "a+b,|")

	deleted, err := client.DeleteObjects(ctx, &s3.DeleteObjectsInput{
		Bucket: bucket, Delete: &types.Delete{Objects: []types.ObjectIdentifier{{Key: new("c/1")}, {Key: new("d")}}},
	})
	check(t, err)
	equal(t, "deleted", len(deleted.Deleted), 2)
	equal(t, "left", list(s3.ListObjectsV2Input{}), "a b,c/2,|")
}

func TestTrailingChecksums(t *testing.T) {
	h, chunked := newHandler(t), 0
	counting := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("X-Amz-Trailer") != "" {
			chunked++
		}
		h.ServeHTTP(w, r)
	})
	// The SDK sends trailers over HTTPS only.
	client := newBucket(t, counting, func(o *s3.Options) { o.BaseEndpoint = new("https://127.0.0.1") })
	algorithms := []types.ChecksumAlgorithm{"CRC32", "CRC32C", "CRC64NVME", "SHA1", "SHA256"}
	for _, algorithm := range algorithms {
		want := strings.Repeat(string(algorithm)+"\r\n", 30_000)
		_, err := client.PutObject(t.Context(), &s3.PutObjectInput{Bucket: bucket, Key: new("k"), Body: strings.NewReader(want), ChecksumAlgorithm: algorithm})
		check(t, err)
		equal(t, "content is whole with "+string(algorithm), content(t, client, "k", nil) == want, true)
	}
	equal(t, "requests with a trailer", chunked, len(algorithms))
}

func TestDamagedUploadIsNotStored(t *testing.T) {
	const trailer = "x-amz-checksum-crc32:NhCmhg==\r\n\r\n" // of "hello"
	for name, c := range map[string]struct{ body, length, reply, stored string }{
		"signed chunks": {"2;chunk-signature=0\r\nhe\r\n3;chunk-signature=0\r\nllo\r\n0;chunk-signature=0\r\n" + trailer, "5", "", "hello"},
		"changed":       {"5\r\nhullo\r\n0\r\n" + trailer, "5", "BadDigest", "NoSuchKey"},
		"cut short":     {"5\r\nhel", "5", "IncompleteBody", "NoSuchKey"},
		"wrong length":  {"5\r\nhello\r\n0\r\n" + trailer, "6", "IncompleteBody", "NoSuchKey"},
		"too large":     {"", "6000000000", "EntityTooLarge", "NoSuchKey"},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHandler(t)
			client := newBucket(t, h)
			_, reply := send(t, h, "PUT", server.Endpoint+"/assets/k", c.body, "Authorization", signedFor("s3"),
				"Content-Encoding", "aws-chunked", "X-Amz-Trailer", "x-amz-checksum-crc32", "X-Amz-Decoded-Content-Length", c.length)
			if !strings.Contains(reply, c.reply) {
				t.Errorf("reply = %s, want %s", reply, c.reply)
			}
			equal(t, "stored", content(t, client, "k", nil), c.stored)
		})
	}
}

func TestMultipartUpload(t *testing.T) {
	client, ctx, key := newBucket(t, newHandler(t)), t.Context(), new("big")
	upload, err := client.CreateMultipartUpload(ctx, &s3.CreateMultipartUploadInput{Bucket: bucket, Key: key})
	check(t, err)
	pieces := []string{strings.Repeat("a", 5<<20), "end"}
	var parts []types.CompletedPart
	for i, piece := range pieces {
		number := new(int32(i + 1))
		part, err := client.UploadPart(ctx, &s3.UploadPartInput{
			Bucket: bucket, Key: key, UploadId: upload.UploadId, PartNumber: number,
			Body: strings.NewReader(piece), ChecksumAlgorithm: types.ChecksumAlgorithmSha256,
		})
		check(t, err)
		equal(t, "checksum is echoed", part.ChecksumSHA256 != nil, true)
		parts = append(parts, types.CompletedPart{PartNumber: number, ETag: part.ETag, ChecksumSHA256: part.ChecksumSHA256})
	}
	complete := &s3.CompleteMultipartUploadInput{Bucket: bucket, Key: key, UploadId: upload.UploadId, MultipartUpload: &types.CompletedMultipartUpload{Parts: parts}}
	_, err = client.CompleteMultipartUpload(ctx, complete)
	check(t, err)
	equal(t, "content is whole", content(t, client, *key, nil) == strings.Join(pieces, ""), true)

	upload, err = client.CreateMultipartUpload(ctx, &s3.CreateMultipartUploadInput{Bucket: bucket, Key: key})
	check(t, err)
	_, err = client.AbortMultipartUpload(ctx, &s3.AbortMultipartUploadInput{Bucket: bucket, Key: key, UploadId: upload.UploadId})
	check(t, err)
	complete.UploadId = upload.UploadId
	equal(t, "complete after abort", errorCode(client.CompleteMultipartUpload(ctx, complete)), "NoSuchUpload")
}
