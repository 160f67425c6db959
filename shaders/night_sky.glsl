// Stars, the moon and clouds.
#include "air.glsl"
#include "noise.glsl"

const float STAR_CELLS = 44.0; // across a radian

vec4 scramble(ivec2 cell) {
    uint bits = uint(cell.x) * 0x9e3779b1u ^ uint(cell.y) * 0x85ebca77u;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    return vec4(ivec4(uvec4(bits ^ bits >> 16) >> uvec4(0, 8, 16, 24) & 255u)) * (1.0 / 255.0);
}

// One star in each cell of a stereographic map, which keeps them round. Most are too faint to see.
vec3 starlight(vec3 direction) {
    float stretch = 2.0 * STAR_CELLS / (1.0 + abs(direction.z));
    vec2 map = direction.xy * stretch + 512.0;
    vec4 star = scramble(ivec2(map));
    vec2 offset = fract(map) - (0.25 + 0.5 * star.xy);
    // Never much smaller than a pixel, or it would flicker as the view turns.
    float radius = clamp(pixel_rad * stretch * 1.2, 0.1, 0.25);
    float spot = square(max(1.0 - dot(offset, offset) / square(radius), 0.0));
    float magnitude = 0.012 * square(square(star.z)) / (1.012 - star.z);
    float twinkle = 0.7 + 0.6 * abs(fract(time_s * (0.2 + 0.4 * star.x) + star.w) - 0.5);
    return mix(vec3(0.6, 0.75, 1.0), vec3(1.0, 0.85, 0.7), star.w) *
           (spot * magnitude * twinkle * 1.3 * stars * saturate(direction.z * 5.0 - 0.1));
}

#ifdef MOON
in vec2 face;

// The disc's radiance, and how much of the pixel it covers.
vec4 moon() {
    float outward = length(face);
    float bulge = sqrt(max(1.0 - outward * outward, 0.0));
    vec2 globe = face / (1.0 + 0.6 * bulge);
    vec4 broad = textureLod(noise_map, globe * 0.25 + vec2(0.35, 0.58), 0.0) - 0.5;
    vec4 fine = textureLod(noise_map, ASKEW * globe * 0.7, 0.0) - 0.5;
    float maria = ease(-0.17, 0.1, broad.r + 0.2 * fine.r);
    float brightness = (1.0 + broad.a * 0.15 + fine.g * 0.2) * (0.75 + 0.25 * bulge);
    vec3 hue = mix(sun_colour / max(brightest(sun_colour), 1e-4), vec3(1.0, 0.95, 0.85), 0.7);
    return vec4(hue * brightness * mix(vec3(1.45), vec3(0.46, 0.5, 0.66), maria),
                saturate((1.0 - outward) * sun_disc_rad / pixel_rad));
}
#endif

// Their radiance, and how much they hide.
vec4 clouds(vec3 direction, vec3 air, float from_sun) {
    vec2 layer = direction.xy / (abs(direction.z) + 0.14);
    vec2 place = layer * vec2(0.11, 0.16) + time_s * vec2(0.0012, 0.0004);
    float shape = textureLod(noise_map, place, 0.0).r - 0.5;
    float rim = 0.5;
#if SHADING > 0
    // A cloud is bright on the side where it thins towards the moon.
    vec2 moonward = unit(vec3(to_sun.xy / (abs(to_sun.z) + 0.14) - layer, 0.6)).xy;
    rim = saturate(0.5 + (shape + 0.5 - textureLod(noise_map, place + moonward * 0.025, 0.0).r) * 5.0);
    shape += (textureLod(noise_map, ASKEW * layer * 0.45 + time_s * 0.003, 0.0).r - 0.5) * 0.25;
#endif
    float thickness = ease(0.02, 0.24, shape);
    vec3 silver = sun_colour * (0.07 + 0.6 / (1.0 + 40.0 * from_sun)) * (rim + 0.2) * (1.0 - 0.5 * thickness);
    return vec4(air + sky_light * 0.08 + silver * vec3(0.85, 0.8, 1.15),
                thickness * 0.9 * saturate(direction.z * 7.0 - 0.1));
}

vec3 sky_towards(vec3 direction) {
    float from_sun = max(1.0 - dot(direction, to_sun), 0.0);
    vec3 air = air_colour(direction);
    float disc2 = square(sun_disc_rad);
    vec3 halo = sun_colour * (0.8 * disc2 / (disc2 + 3.5 * from_sun + 1e-6)) * saturate(direction.z * 8.0);
    vec4 cloud = clouds(direction, air, from_sun);
    vec3 sky = mix(air + starlight(direction) * (1.0 - cloud.a), cloud.rgb, cloud.a) + halo;
#ifdef MOON
    vec4 disc = moon();
    sky = mix(sky, disc.rgb, disc.a * (1.0 - 0.55 * cloud.a) * saturate(direction.z * 30.0));
#endif
    return sky;
}
