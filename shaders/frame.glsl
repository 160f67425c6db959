// What every pass knows about the scene; FrameUniforms in frame.c fills it. Positions in shaders are
// relative to the eye, along the world's axes.
layout(std140) uniform Frame {
    mat4 projection;
    mat4 to_sun_axes;
    vec4 cascade_fits[4];
    vec3 eye;
    float time_s;
    vec3 eye_right; // this and eye_up reach the edges of the view, one metre ahead
    float exposure;
    vec3 eye_up;
    float wetness;
    vec3 eye_forward;
    float fog_per_m;
    vec3 to_sun;
    float sun_disc_rad;
    vec3 sun_colour;
    float stars;
    vec3 zenith;
    float pixel_rad;
    vec3 horizon;
    float shadow_texels;
    vec3 sky_light;
    float cloud_cover;
    vec3 ground_light;
    float speed_factor;
    vec3 sun_glow;
    float white_level; // the radiance of white paint that faces the sun
    vec3 cloud_colour;
    vec2 pixel_size; // as a part of the view
    float light_falloff;
};

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

float square(float value) {
    return value * value;
}

float brightest(vec3 colour) {
    return max(colour.r, max(colour.g, colour.b));
}

// Unlike normalize, it is defined for zero.
vec3 unit(vec3 vector) {
    return vector * inversesqrt(dot(vector, vector) + 1e-12);
}

// Towards a place in the view, given from 0 to 1. Times a depth, it is a position.
vec3 ray_through(vec2 place) {
    return eye_forward + eye_right * (place.x * 2.0 - 1.0) + eye_up * (place.y * 2.0 - 1.0);
}
