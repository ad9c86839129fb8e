# The whole platform on one machine: see docs/deploying.md.
name: orrery

include:
  - path: [deploy/compose/platform.yml, deploy/compose/services.yml]
