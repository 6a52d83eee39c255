# The handlers of custom resources, run against recording stubs.
node --test --test-reporter=dot .ci/handlers/*.test.js
