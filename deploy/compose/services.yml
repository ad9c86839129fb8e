# Written by `npm run listings`, from services/*/package.json.
x-addresses: &addresses
  ORRERY_SERVICES: battle=battle:8080;console=console:8080;deduction=deduction:8080;identity=identity:8080;lobby=lobby:8080;runes=runes:8080;territory=territory:8080;wallet=wallet:8080

services:
  battle: { extends: { file: common.yml, service: service }, command: [battle] }
  console: { extends: { file: common.yml, service: service }, command: [console], environment: *addresses }
  deduction: { extends: { file: common.yml, service: service }, command: [deduction] }
  identity: { extends: { file: common.yml, service: service }, command: [identity] }
  lobby: { extends: { file: common.yml, service: service }, command: [lobby] }
  runes: { extends: { file: common.yml, service: service }, command: [runes] }
  territory: { extends: { file: common.yml, service: service }, command: [territory] }
  wallet: { extends: { file: common.yml, service: service }, command: [wallet] }
  gateway: { environment: *addresses }
  migrate: { environment: *addresses }
  orrery: { environment: *addresses }
