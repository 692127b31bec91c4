import lanewise from 'lanewise/vite';

export default { plugins: [lanewise({ minify: 'all', types: true })] };
