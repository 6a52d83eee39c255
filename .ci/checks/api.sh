# No public package breaks code that was written for the recorded baseline.
go build -C .ci/api -o "$WORK/bin/api" .
api .ci/api/baseline.tar.gz
