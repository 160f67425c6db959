#include "surface.glsl"

uniform usampler2D surfaces;
uniform sampler2D noise_map;

noperspective in vec4 corner_noise;
noperspective in vec3 colour;
flat in vec4 outline_opacity;
flat in vec2 ball;
out vec4 radiance;

void main() {
    vec2 corner = corner_noise.xy;
    float within = max(1.0 - dot(corner, corner) - outline_opacity.z * abs(corner.x), 0.0);
    // Noise eats into the rim, and never adds to it, so that the quad's edge cannot show.
    float billow = (textureLod(noise_map, corner_noise.zw, 0.0).r - 0.5) * outline_opacity.x;
    float density = saturate(within * (within + billow) * outline_opacity.y);
    // It thins out where it meets a surface, and so leaves no line there.
    float depth_m = unpack_depth(texelFetch(surfaces, ivec2(gl_FragCoord.xy), 0));
    density *= saturate((depth_m - ball.x) * ball.y);
    radiance = vec4(colour * (1.0 + 0.3 * billow), outline_opacity.a) * density;
}
