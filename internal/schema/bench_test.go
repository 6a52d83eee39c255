package schema

import "testing"

// BenchmarkFirstLookup measures finding and decoding a type, without the cache.
func BenchmarkFirstLookup(b *testing.B) {
	for _, name := range []string{"AWS::SQS::Queue", "AWS::Lambda::Function", "AWS::S3::Bucket", "AWS::QuickSight::Dashboard"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, ok := Facts(embedded).Lookup(name); !ok {
					b.Fatal("not found")
				}
			}
		})
	}
}
