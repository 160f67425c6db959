// The sun, heaps of cumulus round the horizon, and thin cloud high above them.
#include "air.glsl"
#include "noise.glsl"

uniform sampler2D cloud_map; // tools/textures/recipes.h describes it

const float TURN_RAD = 6.2831853, CLOUD_MAP_RAD = TURN_RAD / 8.0;
const float CLEARING = 0.15; // the place across the map where the sun starts

// Their radiance, and how much they hide.
vec4 cumulus(vec3 direction, vec3 air, float from_sun) {
    float sun_rightward = direction.y * to_sun.x - direction.x * to_sun.y;
    float bearing =
        CLEARING - atan(sun_rightward, dot(direction.xy, to_sun.xy) + 1e-7) / TURN_RAD + time_s * 0.0001;
    vec3 cloud = textureLod(cloud_map, vec2(bearing, 1.0 - direction.z * (1.08 / CLOUD_MAP_RAD)), 0.0).rgb;
    // They part round the sun, which would otherwise cast shadows from behind one.
    float depth = cloud.b - 0.7 * square(saturate(1.0 - cloud_cover * 2.5)) -
                  1.2 * square(saturate(1.0 - from_sun * 50.0));
    float lit = ease(0.3, 1.0, cloud.g + (cloud.r - 0.5) * sun_rightward * 1.2);
    // Against the sun, a cloud is dark but for its thin rim.
    float backlit = 1.0 / (1.0 + 9.0 * from_sun);
    float rim = square(saturate(1.0 - 2.6 * depth));
    vec3 shaded = 0.17 * cloud_colour + 0.25 * air + 0.3 * zenith;
    vec3 radiance =
        mix(shaded, cloud_colour, lit * (1.0 - 0.6 * backlit)) + sun_colour * (0.4 * backlit * rim);
    return vec4(mix(air, radiance, saturate(0.3 + direction.z * 4.0)),
                ease(0.02, 0.2, depth) * saturate(cloud_cover * 20.0));
}

vec3 sky_towards(vec3 direction) {
    float from_sun = max(1.0 - dot(direction, to_sun), 0.0);
    vec3 air = air_colour(direction);
    vec3 sky = air;
#if SHADING > 0
    vec2 layer = direction.xy / (abs(direction.z) + 0.2);
    float wisps = textureLod(noise_map, ASKEW * layer * vec2(0.09, 0.36) + time_s * 0.001, 0.0).r;
    // It thickens overhead, where it is seldom seen but gives roofs and windscreens something to mirror.
    float overhead = ease(0.5, 0.75, direction.z);
    float veil =
        ease(0.5 - 0.04 * overhead, 0.85 - 0.27 * overhead, wisps) * saturate(direction.z * 3.0);
    sky = mix(sky, cloud_colour, veil * min(cloud_cover, 0.35) * (1.0 + overhead));
#endif
    float disc = 0.5 * square(sun_disc_rad) + 1e-7;
    // Measured in the picture, where a wide lens would draw a true disc as an egg.
    vec3 offset = direction / dot(direction, eye_forward) - to_sun / max(dot(to_sun, eye_forward), 0.01);
    float from_centre = max(0.5 * dot(offset, offset), from_sun);
    sky += sun_colour * (5.0 * saturate((disc - from_centre) * (4.0 / disc))) * saturate(direction.z * 60.0);
    vec4 cloud = cumulus(direction, air, from_sun);
    return mix(sky, cloud.rgb, cloud.a) +
           sun_colour * (1.4 * disc / (disc + 0.25 * (from_sun + min(from_centre, 3.0 * from_sun))));
}
