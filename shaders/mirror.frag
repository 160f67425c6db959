// What the subject's paint mirrors. The lighting pass has left room for it.
#include "gloss.glsl"
#include "varyings.glsl"

uniform samplerCube probe_map;

out vec4 radiance;

void main() {
    vec3 normal = unit(normal_gloss.xyz), direction = unit(position_glow.xyz);
    float facing = saturate(-dot(normal, direction));
    float gloss = clamp(normal_gloss.w, PAINT_GLOSS, 1.0);
    vec3 seen = textureLod(probe_map, reflect(direction, normal), 0.0).rgb;
    seen /= 1.0 + 0.1 * brightest(seen);
    radiance = vec4(seen * (reflectance(facing, gloss, true) * gloss * mirror_gain(facing, gloss, true) *
                            saturate(colour.a)),
                    0.0);
}
