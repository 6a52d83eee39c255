package spelling_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/internal/spelling"
)

func TestMeant(t *testing.T) {
	names := []string{"Queue", "QueuePolicy", "ECS", "Bucket"}
	for word, want := range map[string]string{
		"Quue": "Queue", "Queues": "Queue", "queue": "Queue", "Qeuue": "Queue", "Bucked": "Bucket", "QueuPolicy": "QueuePolicy",
		"ESC": "ECS", "EKS": "", "BucketV2": "", "Queue": "", "Topic": "", "": "",
	} {
		if got := spelling.Meant(word, names); got != want {
			t.Errorf("Meant(%q) = %q, want %q", word, got, want)
		}
	}
}
