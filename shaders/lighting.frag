#include "gbuffer.glsl"
#include "shade.glsl"

uniform sampler2D occlusion_map;

out vec4 radiance;

void main() {
    Surface surface = unpack_surface(words_at(pixel_place()), ray_through(pixel_place()));
#if WITH_SSAO
    surface.openness *= textureLod(occlusion_map, (gl_FragCoord.xy + 0.5) * pixel_size, 0.0).r;
#endif
    radiance = vec4(radiance_of(surface, gl_FragCoord.xy), mover_class(surface.mover));
}
