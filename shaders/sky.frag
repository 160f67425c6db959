// The sky behind the scene, or on a face of the sky's cube map.
#include "air.glsl"
#include "film.glsl"
#include "noise.glsl"

#ifdef NIGHT
#include "night_sky.glsl"
#else
#include "day_sky.glsl"
#endif

const float SHEET_DISTANCE_M = 200.0;

uniform bool for_cube_map;

out vec4 radiance;

// A sheet of heavy cloud that closes over the sky.
vec3 overcast(vec3 sky, vec3 direction) {
    vec2 layer = direction.xy / (abs(direction.z) + 0.22);
    float billow = textureLod(noise_map, layer * 0.16 + time_s * 0.003, 0.0).r - 0.5;
    float clear = saturate(direction.z * 4.0) * exp2(-SHEET_DISTANCE_M * fog_per_m);
    vec3 sheet = mix(air_colour(direction), cloud_colour * (1.0 - 1.3 * billow), clear);
    return mix(sky, sheet, ease(0.0, 0.25, billow * (1.0 - cloud_cover) * 2.0 + cloud_cover - 0.72));
}

void main() {
    vec3 direction = unit(ray_through(pixel_place()));
    vec3 sky = sky_towards(direction);
#ifdef OVERCAST
    sky = overcast(sky, direction);
#endif
#if FORWARD
    radiance = vec4(displayed(sky), 0.0);
#else
    radiance = vec4(for_cube_map ? sqrt(max(sky, 0.0) / SKY_MAP_RANGE) : sky, 0.0);
#endif
}
