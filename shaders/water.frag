// Two sets of ripples that cross.
#include "material.glsl"
#include "noise.glsl"
#include "textures.glsl"

void main() {
    vec2 ground = position_glow.xy + eye.xy;
    vec2 lean = noise_at(ground * (1.0 / 60.0) + time_s * 0.004).gb * 0.1;
#if WITH_NORMAL_MAPS
    lean += detail_at(ASKEW * ground * (1.0 / 23.0) - time_s * 0.017, TEXTURE_WATER).lean * 0.2;
#endif
    // At a glance only the slopes that face the eye are seen, and they mirror sky rather than shore.
    lean -= 0.085 * unit(position_glow.xyz).xy;
    write_surface(colour, normal_gloss.xyz + vec3(lean, 0.0), 1.0, position_glow.w);
}
