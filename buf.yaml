version: v2
modules:
  - path: proto
lint:
  use: [STANDARD]
breaking:
  use: [FILE]
  # Games that exist only in the tests.
  ignore: [proto/orrery/ballot, proto/orrery/toy]
