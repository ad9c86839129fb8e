version: v2
clean: true
inputs:
  - directory: ../../proto
plugins:
  - local: protoc-gen-ts_proto
    out: generated
    strategy: all
    opt:
      - env=browser
      - importSuffix=.ts
      - outputServices=generic-definitions
      - outputJsonMethods=false
      - outputTypeAnnotations=static-only
      - useExactTypes=false
      - oneof=unions-value
      - enumsAsLiterals=true
      - stringEnums=true
      - removeEnumPrefix=true
      - unrecognizedEnumName=UNSPECIFIED
      - unrecognizedEnumValue=0
