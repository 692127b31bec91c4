packages:
  - apps/*
  - examples/*
  - packages/*
  - tools/*

allowBuilds:
  "@vscode/vsce-sign": false
  esbuild: false
  keytar: false
  protobufjs: false
  webgpu: false
