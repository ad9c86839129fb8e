version: v2
modules:
  - path: proto
lint:
  use: [STANDARD]
breaking:
  use: [FILE]
  # A game that exists only in the tests.
  ignore: [proto/orrery/ballot]
