# What runs at once, under the race detector.
go test -race -run AtOnce ./cdk ./internal/engine
