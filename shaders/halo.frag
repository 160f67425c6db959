#include "gbuffer.glsl"
#include "layer.glsl"

in vec2 corner;
flat in vec3 colour;
flat in vec2 ball;
out vec4 radiance;

void main() {
    float outward2 = dot(corner, corner);
    float glow = square(max(1.0 - outward2, 0.0)) / (1.0 + 22.0 * outward2);
#if FORWARD
    glow += 0.25 * square(square(max(1.0 - outward2, 0.0))); // stands in for the lamp's bloom
#endif
    // Only the air in front of a surface glows, so the quad leaves no line where it meets one.
    float depth_m = depth_at(pixel_place());
    radiance = as_layer(vec4(colour * (0.45 * glow * saturate((depth_m - ball.x) * ball.y)), 0.0));
}
