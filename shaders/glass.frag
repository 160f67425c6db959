#include "shade.glsl"

in vec4 colour, normal_gloss, position_glow;
flat in float presence;
out vec4 radiance;

void main() {
    float gloss = saturate(normal_gloss.w);
    Surface surface = Surface(position_glow.xyz, unit(normal_gloss.xyz), colour.rgb * colour.rgb, 1.0, gloss,
                              max(position_glow.w, 0.0), gloss > 0.5 ? KIND_PAINT : KIND_PLAIN, MOVER_WORLD);
    float distance_m = length(surface.position);
    vec3 direction = surface.position / distance_m;
    Shaded shaded = shade(surface, -direction);
    float opacity = saturate(colour.a);
    float cover = mix(opacity, 1.0, shaded.mirror);
    vec3 leaving = shaded.body * opacity * (1.0 - shaded.mirror) + shaded.reflected;
    radiance =
        vec4(mix(air_colour(direction) * cover, leaving, clearness(surface.position, distance_m)), cover);
    radiance *= presence;
}
