// Sprite in sprites.h is the record.
#include "air.glsl"
#include "shadows.glsl"

layout(location = 0) in vec4 position_radius;
layout(location = 1) in vec4 stretch_turn;
layout(location = 2) in vec4 albedo_opacity;
layout(location = 3) in vec4 glow_shape;
layout(location = 4) in vec4 pattern;

const float THINNEST_PIXELS = 0.9;
// For each ParticleShape: how ragged it is, how hard its edge, how much it tapers, and how hot its core is.
const vec4 OUTLINES[4] = vec4[](vec4(2.6, 0.85, 0.0, 0.0), vec4(4.5, 1.25, 0.42, 1.0), vec4(0.0, 1.0, 0.0, 0.0),
                                vec4(0.0, 5.0, 0.45, 0.0));
const int FLAKE = 3;
const float NOISE_SPAN = 0.2;

// Not `noperspective`, though a quad has one depth: llvmpipe turns those black where the view's edge cuts them.
out vec4 corner_noise; // from -1 to 1 across and along it, and the place in the noise
out vec3 colour;
flat out vec4 outline;
flat out float opacity;
flat out vec2 ball; // the depth of its front, and 1 / its thickness

// The side towards the sun is the brighter, and all of it shines when the sun is behind it.
vec3 daylight(vec3 outward, vec3 away, float unshaded) {
    float sunward = 0.42 + 0.26 * dot(outward, to_sun) + 0.3 * square(square(max(dot(away, to_sun), 0.0)));
    return mix(ground_light, sky_light, 0.7 + 0.3 * outward.z) + sun_colour * (max(sunward, 0.0) * unshaded);
}

void main() {
    relay_frame();
    vec3 position = position_radius.xyz, right = unit(eye_right), up = cross(right, eye_forward);
    float depth_m = dot(position, eye_forward);
    float radius_m = max(position_radius.w, THINNEST_PIXELS * pixel_rad * depth_m);

    // In the picture, a stretch towards the eye runs outwards from the middle.
    vec3 flattened = stretch_turn.xyz - position * (dot(stretch_turn.xyz, eye_forward) / depth_m);
    vec2 stretch = vec2(dot(flattened, right), dot(flattened, up));
    vec2 along = normalize(stretch + vec2(-sin(stretch_turn.w), cos(stretch_turn.w)) * 1e-4);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    // A flake tumbles, and is seen now flat and now nearly edge-on.
    float width = int(glow_shape.w) == FLAKE ? 0.22 + 0.5 * abs(sin(stretch_turn.w * 1.4)) : 1.0;
    vec2 turned = vec2(along.y, -along.x) * (corner.x * width) + along * corner.y;
    vec2 offset = turned * radius_m + stretch * corner.y;

    // One that is widened to stay visible dims by as much.
    float strength = position_radius.w / radius_m;
    float clear = clearness(position, length(position));
    // Light is scattered about within a cloud, so a shadow never takes all of it.
    float unshaded = 0.2 + 0.8 * sunlit(position + vec3(0.5 * offset.x * right.xy, radius_m), vec3(0.0), 0.0);
    vec3 lit = albedo_opacity.rgb * daylight(right * turned.x + up * turned.y, unit(position), unshaded);
    colour = (mix(air_colour(unit(position)), lit, clear) * albedo_opacity.a + glow_shape.rgb * clear) * strength;

    outline = OUTLINES[int(glow_shape.w)];
    opacity = albedo_opacity.a * strength;
    corner_noise = vec4(corner, corner * NOISE_SPAN + pattern.x * vec2(61.0, 97.0) - vec2(0.0, pattern.y));
    float front_m = max(depth_m - 0.5 * position_radius.w, 0.3);
    ball = vec2(front_m, 1.0 / position_radius.w);
    gl_Position = projection * vec4((position + right * offset.x + up * offset.y) * (front_m / depth_m), 1.0);
}
