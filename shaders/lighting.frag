#include "shade.glsl"

uniform usampler2D surfaces;

out vec4 radiance;

void main() {
    Surface surface = unpack_surface(texelFetch(surfaces, ivec2(gl_FragCoord.xy), 0),
                                     ray_through(gl_FragCoord.xy * pixel_size));
    float distance_m = length(surface.position);
    vec3 direction = surface.position * (1.0 / distance_m);
    Shaded shaded = shade(surface, -direction);
    vec3 leaving = shaded.body * (1.0 - shaded.mirror) + shaded.reflected;
    radiance = vec4(mix(air_colour(direction), leaving, clearness(surface.position, distance_m)), 1.0);
}
