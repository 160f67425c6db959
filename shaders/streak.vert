// A strip that hangs from a lamp, in the upright plane through it and the eye.
#include "lamp.glsl"
#include "gbuffer.glsl"

const float LENGTH_RAD = SHADING == 0 ? 0.45 : 0.55;

out vec2 corner; // across, and from -1 at the near end
flat out vec3 colour;
flat out vec3 lamp;

// How much of the lamp is in sight. One behind a hill must not show in the road before it.
float in_sight(vec3 position, float radius_m) {
    vec4 clip = projection * vec4(position, 1.0);
    vec2 centre = clip.xy / clip.w * 0.5 + 0.5;
    vec2 reach = pixel_size * (radius_m / (clip.w * pixel_rad) + 2.0);
    float seen = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 place = centre + reach * vec2(i % 3 - 1, i / 3 - 1);
        float depth_m = depth_at(place);
        seen += abs(place.y - 0.5) > 0.5 ? 1.0 : saturate(depth_m - clip.w + 2.0);
    }
    return saturate(seen / 6.0);
}

void main() {
    relay_frame();
    lamp = lamp_position.xyz;
    float distance_m = length(lamp);
    float radius_m = min(lamp_position.w * 0.3, 0.6);
    float strength =
        in_sight(lamp, radius_m) * clearness(lamp, distance_m) * smoothstep(0.5, 5.0, dot(lamp, eye_forward));
    colour = lamp_colour * (strength * min(lamp_position.w, 1.0) / (1.0 + distance_m * 0.02));

    corner = quad_corner();
    vec3 ahead = unit(vec3(lamp.xy, 0.0));
    float rise = atan(lamp.z, length(lamp.xy) + 1e-4);
    float angle = corner.y > 0.0 ? min(rise, 0.15) : max(-abs(rise) - LENGTH_RAD, -1.4);
    float half_width = radius_m / distance_m + (corner.y > 0.0 ? 0.003 : 0.045);
    vec3 direction = ahead * cos(angle) + vec3(ahead.y, -ahead.x, 0.0) * (half_width * corner.x);
    direction.z = sin(angle);
    // Scaled so that the strip's width is the same on both sides of the quad's diagonal.
    vec4 clip = projection * vec4(direction / half_width, 0.0);
    gl_Position = strength > 0.0 ? clip.xyww : vec4(2.0, 2.0, 2.0, 1.0);
    gl_Position.z *= 0.999999;
}
