# The handlers of custom resources, run against recording stubs.
node --test --test-reporter=dot .ci/handlers/*.test.js
python3 -B -m unittest discover -s .ci/handlers -p '*_test.py'
