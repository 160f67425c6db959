// A surface as the subject's paint sees it: no textures, shadows or lamplight.
#include "air.glsl"
#include "varyings.glsl"

out vec4 radiance;

void main() {
    vec3 normal = unit(normal_gloss.xyz), position = position_glow.xyz;
    vec3 light = mix(ground_light, sky_light, normal.z * 0.5 + 0.5) * colour.a +
                 sun_colour * (0.7 * saturate(dot(normal, to_sun)));
    vec3 leaving = colour.rgb * colour.rgb * max(light + 2.0 * position_glow.w, 0.0);
    radiance = vec4(mix(horizon, leaving, clearness(position, length(position))), 0.0);
}
