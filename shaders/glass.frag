#include "layer.glsl"
#include "shade.glsl"
#include "varyings.glsl"

out vec4 radiance;

#ifdef SKINNED
uniform sampler2D skin_map;
#endif

void main() {
    vec4 finish = vec4(colour.rgb * colour.rgb, normal_gloss.w);
#ifdef SKINNED
    finish *= texture(skin_map, uv);
#endif
    float gloss = saturate(finish.a);
    Surface surface = Surface(position_glow.xyz, unit(normal_gloss.xyz), finish.rgb, 1.0, gloss,
                              max(position_glow.w, 0.0), gloss > 0.5 ? KIND_PAINT : KIND_PLAIN, MOVER_WORLD);
    float distance_m = length(surface.position);
    vec3 direction = surface.position / distance_m;
    Shaded shaded = shade(surface, -direction, gl_FragCoord.xy);
    float opacity = saturate(colour.a);
    float cover = mix(opacity, 1.0, shaded.mirror);
    vec3 leaving = shaded.body * opacity * (1.0 - shaded.mirror) + shaded.reflected;
    vec3 arriving = mix(air_colour(direction) * cover, leaving, clearness(surface.position, distance_m));
    radiance = as_layer(vec4(arriving, cover) * presence);
}
