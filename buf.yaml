version: v2
modules:
  - path: proto
lint:
  use: [STANDARD]
breaking:
  use: [FILE]
  # Games that are never released: two exist only in the tests, and one is the template of new games.
  ignore: [proto/orrery/ballot, proto/orrery/court, proto/orrery/toy, proto/orrery/starter]
