#include "gbuffer.glsl"
#include "layer.glsl"

uniform sampler2D noise_map;

in vec4 corner_noise;
in vec3 colour;
flat in vec4 outline; // see OUTLINES
flat in float opacity;
flat in vec2 ball;
out vec4 radiance;

void main() {
    float billow = (textureLod(noise_map, corner_noise.zw, 0.0).r - 0.5) * outline.x;
    // A tapering one narrows towards its tip, which the noise pushes from side to side.
    float taper = outline.z * square(corner_noise.y + 1.0);
    vec2 corner = vec2(corner_noise.x * (1.0 + taper) + 0.6 * taper * billow, corner_noise.y);
    float within = max(1.0 - dot(corner, corner), 0.0);
    // The noise only scales it, so that the quad's edge cannot show.
    float density = saturate(within * (0.25 + 0.75 * within + billow) * outline.y);
    // A flame is red at its rim and yellow in its core.
    vec3 shade = mix(vec3(1.0 + 0.25 * billow), vec3(1.0, 0.25 + density, density), outline.w);
    // It thins out where it meets a surface, and so leaves no line there.
    float depth_m = depth_at(pixel_place());
    radiance = as_layer(vec4(colour * shade, opacity) * (density * saturate((depth_m - ball.x) * ball.y)));
}
