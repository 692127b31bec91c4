import { bloom } from 'three/addons/tsl/display/BloomNode.js';
import { pass } from 'three/tsl';
import * as THREE from 'three/webgpu';

const SIZE = 128;

function checkerboard(): THREE.Texture {
  const texels = Uint8Array.from({ length: 8 * 8 * 4 }, (_, index) =>
    index % 4 === 3 || ((index >> 2) + (index >> 5)) % 2 === 0 ? 255 : 110,
  );
  const texture = new THREE.DataTexture(texels, 8, 8);
  texture.needsUpdate = true;
  return texture;
}

function buildScene(): THREE.Scene {
  const knot = new THREE.Mesh(
    new THREE.TorusKnotGeometry(0.6, 0.22, 64, 12),
    new THREE.MeshPhysicalMaterial({
      color: 0xcc4422,
      metalness: 0.3,
      roughness: 0.35,
      clearcoat: 1,
      clearcoatRoughness: 0.15,
      sheen: 0.6,
      sheenColor: 0x4488ff,
      iridescence: 0.7,
    }),
  );
  knot.position.y = 1.2;
  knot.castShadow = knot.receiveShadow = true;

  const floor = new THREE.Mesh(
    new THREE.PlaneGeometry(8, 8).rotateX(-Math.PI / 2),
    new THREE.MeshStandardMaterial({ map: checkerboard(), roughness: 0.8 }),
  );
  floor.receiveShadow = true;

  const sun = new THREE.DirectionalLight(0xffffff, 2);
  sun.position.set(3, 5, 2);
  const spot = new THREE.SpotLight(0x88aaff, 40, 0, 0.6, 0.4);
  spot.position.set(-3, 4, 1);
  sun.castShadow = spot.castShadow = true;

  const scene = new THREE.Scene();
  scene.fog = new THREE.Fog(0x101820, 4, 12);
  return scene.add(knot, floor, sun, spot, new THREE.HemisphereLight(0xffffff, 0x223344, 0.4));
}

/** Draws a lit and shadowed scene through bloom and tone mapping, and returns its RGBA bytes. */
export async function drawScene(device: GPUDevice): Promise<number[]> {
  const renderer = new THREE.WebGPURenderer({ device });
  renderer.setSize(SIZE, SIZE);
  renderer.shadowMap.enabled = true;
  renderer.toneMapping = THREE.ACESFilmicToneMapping;
  await renderer.init();

  const camera = new THREE.PerspectiveCamera(45, 1, 0.1, 20);
  camera.position.set(0, 2.6, 4.2);
  camera.lookAt(0, 0.8, 0);
  const color = pass(buildScene(), camera).getTextureNode('output');
  const pipeline = new THREE.RenderPipeline(renderer, color.add(bloom(color, 0.5, 0.3, 0.7)));

  const target = new THREE.RenderTarget(SIZE, SIZE);
  renderer.setRenderTarget(target);
  pipeline.render();
  return [...(await renderer.readRenderTargetPixelsAsync(target, 0, 0, SIZE, SIZE))];
}
