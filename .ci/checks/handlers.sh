# The handlers of custom resources, run against recording stubs.
node --test .ci/handlers/*.test.js
