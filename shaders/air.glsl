// The colour of the air, which sky, fog and reflections share.
#include "frame.glsl"

const float FOG_HEIGHT_M = 170.0; // over which it thins
const float SKY_MAP_RANGE = 4.0;  // the sky's cube map holds the root of radiance over this, in bytes

vec3 air_colour(vec3 direction) {
    float low = square(square(1.0 - saturate(direction.z)));
    float from_sun = max(1.0 - dot(direction, to_sun), 0.0);
    return mix(zenith, horizon, low * (0.4 + 0.6 * low)) + sun_colour * (0.05 / (1.0 + 22.0 * from_sun)) +
           sun_glow * (low * square(square(1.0 - 0.5 * from_sun)));
}

// How much of the light from a position reaches the eye.
float clearness(vec3 position, float distance_m) {
#if WITH_FOG
    // The mean density along the ray: thicker down in valleys, thinner up at peaks.
    float density = 1.0 / max(1.0 + position.z * (0.5 / FOG_HEIGHT_M), 0.7);
    return exp2(-distance_m * fog_per_m * density);
#else
    return 1.0;
#endif
}
