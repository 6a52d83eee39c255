src/main.test.js
