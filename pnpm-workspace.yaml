packages:
  - apps/*
  - examples/*
  - packages/*
  - tools/*

allowBuilds:
  esbuild: false
  protobufjs: false
  webgpu: false
