// What mesh.vert gives every fragment shader.
in vec4 colour; // the square root of albedo; then openness to the sky, or opacity
in vec4 normal_gloss;
in vec4 position_glow;
in vec2 uv;
flat in float presence, layer;
