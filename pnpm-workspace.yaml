packages:
  - apps/*
  - examples/*
  - packages/*
  - tools/*

allowBuilds:
  esbuild: false
  webgpu: false
