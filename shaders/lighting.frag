#include "shade.glsl"

uniform usampler2D surfaces;
uniform sampler2D occlusion_map;

out vec4 radiance;

void main() {
    Surface surface = unpack_surface(texelFetch(surfaces, ivec2(gl_FragCoord.xy), 0),
                                     ray_through(gl_FragCoord.xy * pixel_size));
#if WITH_SSAO
    surface.openness *= textureLod(occlusion_map, (gl_FragCoord.xy + 0.5) * pixel_size, 0.0).r;
#endif
    float distance_m = length(surface.position);
    vec3 direction = surface.position * (1.0 / distance_m);
    Shaded shaded = shade(surface, -direction);
    vec3 leaving = shaded.body * (1.0 - shaded.mirror) + shaded.reflected;
    radiance = vec4(mix(air_colour(direction), leaving, clearness(surface.position, distance_m)),
                    mover_class(surface.mover));
}
